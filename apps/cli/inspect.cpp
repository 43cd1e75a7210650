#include <algorithm>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/pictures.hpp"
#include "common/check_rules.hpp"

namespace gridtune::app {
namespace {

std::string route_line(const Level& level, const Inspection& found) {
  if (level.starts().empty()) return "not measured, as there is no start (--start)";
  if (level.finishes().empty()) return "not measured, as there is no finish (--finish)";
  return found.length ? count_of(*found.length, "move") : "none";
}

/// The options that read this level again as it was read now.
std::string options_line(const Entry& entry, const ReadOptions& read) {
  std::vector<std::string> options;
  if (entry.subject.level) options.push_back(as_option("level", *entry.subject.level));
  for (const auto& [name, selectors] : {std::pair{"walls", &read.walls},
                                        {"start", &read.start},
                                        {"finish", &read.finish},
                                        {"fire", &read.fire},
                                        {"lock", &read.lock}}) {
    for (const std::string& selector : *selectors) options.push_back(as_option(name, selector));
  }
  return fmt::to_string(fmt::join(options, " "));
}

void print_offers(std::span<const Offer> offers, Format format) {
  const std::size_t most_listed = format == Format::png ? 8 : 60;
  if (!offers.empty()) print_line("  selectors:");
  for (const Offer& offer : offers.first(std::min(offers.size(), most_listed))) {
    const std::string option = as_option("", offer.selector);
    print_line(
        fmt::format("    {:<32} {}", option.substr(option.find(' ') + 1), offer.description));
  }
  if (offers.size() > most_listed)
    print_line(fmt::format("    and {} more; --json lists them all", offers.size() - most_listed));
}

std::string_view own_walls(Format format) {
  if (format == Format::png) return "dark opaque pixels";
  if (format == Format::moving_ai) return "@, O, T and W";
  return format == Format::csv ? "every value but the floor's, or #" : "none";
}

/// Without walls there is nothing to measure, but the user needs the list to choose them from.
void print_undecided(const Input& input, const Entry& entry, const Outline& outline) {
  std::vector<std::string> options;
  options.reserve(outline.wall_choices.size());
  for (const std::string& selector : outline.wall_choices)
    options.push_back(as_option("walls", selector));
  const std::string note =
      fmt::format("the walls are not obvious; choose {}", fmt::join(options, " or "));
  print_notes(entry.subject, {&note, 1});
  if (input.json) return print_json(report(entry.subject, outline));
  print_line(fmt::format("{}: {}x{}, walls not chosen", title_of(entry.subject), outline.width,
                         outline.height));
  print_offers(outline.offers, entry.file.format());
}

void print_inspection(const Entry& entry, const Document& document, const Inspection& found) {
  const Level& level = document.level();
  const Format format = entry.file.format();
  print_line(fmt::format("{}: {}x{}, {}, {}", title_of(entry.subject), level.width(),
                         level.height(), count_of(found.wall_cells, "wall cell"),
                         count_of(found.regions, "region")));
  if (document.origin() != Point{}) print_line("  top left cell: " + to_string(document.origin()));
  if (format != Format::text && document.options().walls.empty())
    print_line(fmt::format("  walls: {}", own_walls(format)));
  if (const std::string options = options_line(entry, document.options()); !options.empty())
    print_line("  read with: " + options);
  print_line("  route: " + route_line(level, found));
  if (found.violations.empty()) print_line("  violations: none");
  for (const auto& [rule, message] : summarise(found.violations, document.origin())) {
    print_line(fmt::format("  {}: {}", to_string(rule), message));
  }
}

void print_flips(std::string_view heading, std::span<const Flip> flips, std::optional<int> length,
                 Point origin) {
  print_line(fmt::format("  {}:{}", heading, flips.empty() ? " none" : ""));
  for (const auto& [cell, after] : flips) {
    const std::string change = after && length ? fmt::format(" ({:+})", *after - *length) : "";
    print_line(fmt::format("    {:<11} {}{}", to_string(cell + origin),
                           after ? "route " + std::to_string(*after) : "no route", change));
  }
}

Exit inspect_entry(const Input& input, Entry& entry, bool with_what_if) {
  const bool plain = entry.file.format() == Format::text;
  const Outline outline = plain ? Outline{} : entry.file.outline(entry.index, entry.settings.read);
  if (entry.settings.read.walls.empty() && !outline.wall_choices.empty() && !input.image &&
      !with_what_if) {
    print_undecided(input, entry, outline);
    return Exit::yes;
  }
  const Document document = entry.load();
  const Level& level = document.level();
  const Inspection found = inspect(level);
  std::optional<WhatIf> flips;
  if (with_what_if) {
    require_markers(level.starts(), "start");
    require_markers(level.finishes(), "finish");
    flips = what_if(level);
  }

  if (!input.json) {
    print_inspection(entry, document, found);
    print_offers(outline.offers, entry.file.format());
    if (flips)
      print_flips("shortcuts, by removing a wall", flips->shortcuts, flips->length,
                  document.origin());
    if (flips)
      print_flips("chokepoints, by adding one", flips->chokepoints, flips->length,
                  document.origin());
  }
  show_picture(input, entry.subject, [&](const PictureOptions& options) {
    return flips ? Picture(level, *flips, options) : Picture(level, found, options);
  });
  if (input.json) {
    JsonObject json = report(entry.subject, level, found);
    if (flips) add_flips(json, *flips, document.origin());
    print_json(json.add("selectors", offer_list(outline.offers)));
  }
  return Exit::yes;
}

}  // namespace

Exit run_inspect(const Input& input, bool with_what_if) {
  const auto command = [&](Entry& entry) { return inspect_entry(input, entry, with_what_if); };
  return input.image ? with_one_level(input, command) : for_each_level(input, command);
}

}  // namespace gridtune::app
