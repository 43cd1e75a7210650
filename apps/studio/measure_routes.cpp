// The requests that measure and draw the level as the page has it.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "gridtune/render.hpp"
#include "gridtune/search.hpp"

#include "base/strings.hpp"
#include "service/picture_file.hpp"
#include "service/reports.hpp"
#include "studio/api.hpp"

namespace gridtune::app {
namespace {

using service::report;

constexpr auto bytes_type = "application/octet-stream";

EscapeOptions fire_rules(const Call& call, const Opened& opened) {
  return call.with_given(opened.chosen.settings, {"spread-every", "fire-delay"}).escape;
}

/// As 32-bit numbers in this machine's byte order, which is the browser's too.
template <class Value>
Reply numbers(const Grid<Value>& grid, std::span<const int> more = {}) {
  std::string bytes((grid.values().size() + more.size()) * sizeof(std::int32_t), '\0');
  char* next = bytes.data();
  const auto write = [&next](std::int64_t value) {
    const auto number = static_cast<std::int32_t>(
        std::min<std::int64_t>(value, std::numeric_limits<std::int32_t>::max()));
    std::memcpy(next, &number, sizeof number);
    next += sizeof number;
  };
  std::ranges::for_each(grid.values(), write);
  std::ranges::for_each(more, write);
  return {std::move(bytes), bytes_type};
}

/// The length as it is, and then x, y and length for each of the best cells. -1 is no route.
std::vector<int> best_flips(const WhatIf& found) {
  std::vector<int> best{found.length.value_or(-1)};
  for (const std::vector<Flip>* flips : {&found.shortcuts, &found.chokepoints}) {
    for (const auto& [cell, length] : *flips)
      best.insert(best.end(), {cell.x, cell.y, length.value_or(-1)});
  }
  return best;
}

/// Six numbers, in the order in which a canvas takes them.
Transform parse_view(const std::string& text) {
  std::vector<double> terms;
  for (const std::string_view term : split_list(text))
    terms.push_back(parse_number<double>(term).value_or(NAN));
  if (terms.size() != 6 || !std::ranges::all_of(terms, [](double x) { return std::isfinite(x); }))
    throw Error("view: it must be six numbers");
  return {{terms[4], terms[5]}, {terms[0], terms[1]}, {terms[2], terms[3]}};
}

}  // namespace

Reply Api::analyse(const Call& call) {
  // More would hide the map, and slow every stroke.
  constexpr std::size_t most_marks = 5000;
  const auto [opened, level] = read_level(call);
  Inspection found = inspect(level);
  std::vector<std::string> problems;
  for (const service::Failure& failure :
       service::summarise(found, level, opened->loaded->subject.origin))
    problems.push_back(failure.message);
  found.violations.resize(std::min(found.violations.size(), most_marks));
  return {report({}, level, found)
              .add("length_text", found.length_64
                                      ? std::optional(length_text(level, *found.length_64))
                                      : std::nullopt)
              .add("unit", counts_moves(level) ? "moves" : "in cost")
              .add("is_four_way", moves_of(level) == nullptr)
              .add("problems", problems)
              .add("route", shortest_route(level))
              .text()};
}

Reply Api::field(const Call& call) {
  const auto [opened, level] = read_level(call);
  const std::string kind = call.text("kind");
  if (kind == "distance") return numbers(Search().distances(level, level.starts()).to_grid());
  if (kind == "what-if") {
    const WhatIf found = what_if(level);
    return numbers(found.lengths, call.has("best") ? best_flips(found) : std::vector<int>{});
  }
  if (kind == "fire") return numbers(escape_map(level, fire_rules(call, *opened)).fire_arrives);
  if (kind == "latest")
    return numbers(escape_map(level, fire_rules(call, *opened)).latest_departure);
  throw Error("there is no such field");
}

Reply Api::escape(const Call& call) {
  const auto [opened, level] = read_level(call);
  const EscapeResult result = gridtune::escape(level, fire_rules(call, *opened));
  return {
      report({}, result).add("summary", describe(result, opened->loaded->subject.origin)).text()};
}

Reply Api::picture(const Call& call) {
  const auto [opened, level] = read_level(call);
  const PictureOptions options = service::labels_for(opened->loaded->subject);
  const std::string kind = call.text("kind");
  if (kind == "what-if") return {Picture(level, what_if(level), options).png(), "image/png"};
  if (kind != "fire") return {Picture(level, inspect(level), options).png(), "image/png"};
  const EscapeOptions rules = fire_rules(call, *opened);
  return {Picture(level, gridtune::escape(level, rules), escape_map(level, rules), options).png(),
          "image/png"};
}

// The reply is red, green, blue and alpha for each pixel, as a canvas takes them. Compressing them
// would take longer than sending them does.
Reply Api::art(const Call& call) {
  // Twice as many as a 4K screen has.
  constexpr std::int64_t most_pixels = std::int64_t{1} << 24;
  const auto [opened, level] = read_level_to_write(call);
  const Point size{call.number("across").value_or(0), call.number("down").value_or(0)};
  if (size.x == 0 || size.y == 0 || std::int64_t{size.x} * size.y > most_pixels)
    throw Error("the picture must have from 1 to 2^24 pixels");
  if (!opened->viewer) throw Error("the art is only for the page");
  const Bitmap bitmap =
      opened->viewer->draw(opened->preview(level), parse_view(call.text("view")), size);
  std::string bytes(bitmap.values().size() * sizeof(Rgba), '\0');
  char* next = bytes.data();
  for (const Rgba pixel : bitmap.values()) {
    for (const int shift : {24, 16, 8, 0}) *next++ = static_cast<char>(pixel >> shift);
  }
  return {std::move(bytes), bytes_type};
}

}  // namespace gridtune::app
