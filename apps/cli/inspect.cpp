#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/strings.hpp"
#include "cli/edits.hpp"
#include "formats/source.hpp"
#include "grid/level_storage.hpp"
#include "service/inspect_job.hpp"

namespace gridtune::app {
namespace {

std::string route_line(const Level& level, const Inspection& found) {
  if (level.starts().empty()) return "not measured, as there is no start (--start)";
  if (level.finishes().empty()) return "not measured, as there is no finish (--finish)";
  return found.length_64 ? length_text(level, *found.length_64) : "none";
}

std::string longest_line(const Level& level, const std::optional<LongestRoute>& longest,
                         Point origin) {
  if (!longest) return "none, as there is no floor";
  return fmt::format("{}, from {} to {}", length_text(level, longest->length),
                     to_string(longest->from + origin), to_string(longest->to + origin));
}

/// The options that read this level again as it was read now.
std::string options_line(const Subject& subject, const ReadOptions& read) {
  std::vector<std::string> options;
  if (subject.level) options.push_back(as_option("level", *subject.level));
  if (read.cell_size != 1) options.push_back(fmt::format("--cell-size {}", read.cell_size));
  if (read.thin_walls) options.emplace_back("--thin-walls");
  for (const auto& [name, selectors] : {std::pair{"walls", &read.walls},
                                        {"start", &read.start},
                                        {"finish", &read.finish},
                                        {"fire", &read.fire},
                                        {"lock", &read.lock},
                                        {"places", &read.places}}) {
    for (const std::string& selector : *selectors) options.push_back(as_option(name, selector));
  }
  const MovementOptions& movement = read.movement;
  if (movement.diagonals != Diagonals::never)
    options.push_back(as_option("diagonals", to_string(movement.diagonals)));
  if (movement.straight_cost != 1 || movement.diagonal_cost != 1)
    options.push_back(
        fmt::format("--step-costs {},{}", movement.straight_cost, movement.diagonal_cost));
  for (const MovementList& list : movement_lists()) {
    for (const std::string& value : movement.*list.values)
      options.push_back(as_option(list.name, value));
  }
  return fmt::to_string(fmt::join(options, " "));
}

void print_offers(std::span<const Offer> offers) {
  // A screenful; but past the first few, a picture's colours are only its smoothed edges.
  const std::size_t most_listed =
      !offers.empty() && offers.front().selector.starts_with("color:") ? 8 : 60;
  if (!offers.empty()) print_line("  selectors:");
  for (const Offer& offer : offers.first(std::min(offers.size(), most_listed)))
    print_line(fmt::format("    {:<32} {}", quoted_for_shell(offer.selector), offer.description));
  if (offers.size() > most_listed)
    print_line(fmt::format("    and {} more; --json lists them all", offers.size() - most_listed));
}

void print_choices(const Outline& outline) {
  if (!outline.hints.empty()) print_line("  options that this game may need:");
  for (const auto& [suggestion, reason] : outline.hints)
    print_line(fmt::format("    {:<32} {}", as_flag(suggestion), reason));
  print_offers(outline.offers);
}

/// Without walls there is nothing to measure, but the user needs the list to choose them from.
void print_undecided(const Input& input, const ChosenLevel& chosen, const Outline& outline) {
  if (input.json) return print_json(report(chosen.subject, outline));
  print_line(fmt::format("{}: {}x{}, walls not chosen", title_of(chosen.subject), outline.width,
                         outline.height));
  print_choices(outline);
}

void print_inspection(const LoadedLevel& loaded, const Inspection& found,
                      const std::optional<std::string>& longest) {
  const auto& [subject, settings, format, document] = loaded;
  const Level& level = document.level();
  const std::string walls =
      level.has_thin_walls()
          ? " rooms, " + count_of(std::ssize(level.movement().fences), "thin wall")
          : ", " + count_of(found.wall_cells, "wall cell");
  print_line(fmt::format("{}: {}x{}{}, {}", title_of(subject), level.width(), level.height(), walls,
                         count_of(found.regions, "region")));
  if (document.origin() != Point{}) print_line("  top left cell: " + to_string(document.origin()));
  if (const std::string own = loaded.source().own_walls();
      !own.empty() && document.options().walls.empty())
    print_line("  walls: " + own);
  if (const std::string options = options_line(subject, document.options()); !options.empty())
    print_line("  read with: " + options);
  print_line("  route: " + route_line(level, found));
  if (longest) print_line("  longest route: " + *longest);
  if (!level.places().empty()) {
    const auto cut_off = std::ranges::count(found.violations, Rule::places, &Violation::rule);
    print_line(
        fmt::format("  {}, {} cut off", count_of(std::ssize(level.places()), "place"), cut_off));
  }
  if (found.violations.empty()) print_line("  violations: none");
  print_failures(service::summarise(found, level, document.origin()));
}

void print_flips(std::string_view heading, const WhatIf& found, bool added, Point origin) {
  std::vector<EditEffect> flips = found.biggest;
  std::erase_if(flips, [&](const EditEffect& each) { return adds_wall(each.edit.to) != added; });
  print_line(fmt::format("  {}:{}", heading, flips.empty() ? " none" : ""));
  for (const auto& [edit, after] : flips) {
    const std::string change =
        after && found.length ? fmt::format(" ({:+})", *after - *found.length) : "";
    print_line(fmt::format("    {:<11} {}{}", cells_text(edit, origin),
                           after ? "route " + std::to_string(*after) : "no route", change));
  }
}

void show_inspection(const Input& input, const LoadedLevel& loaded, const Outline& outline,
                     const InspectCommand& command) {
  const Level& level = loaded.document.level();
  const Point origin = loaded.subject.origin;
  if (command.what_if) loaded.require_start_and_finish();
  const Art tiles = art_for(input, loaded);
  const Inspection found = inspect(level);
  const std::optional<WhatIf> flips =
      command.what_if ? std::optional(what_if(level)) : std::nullopt;
  const std::optional<LongestRoute> longest = command.longest ? longest_route(level) : std::nullopt;

  if (!input.json) {
    print_inspection(
        loaded, found,
        command.longest ? std::optional(longest_line(level, longest, origin)) : std::nullopt);
    print_choices(outline);
  }
  if (!input.json && flips) {
    print_flips("shortcuts, by removing a wall", *flips, false, origin);
    print_flips("chokepoints, by adding one", *flips, true, origin);
  }
  const auto picture = [&](const PictureOptions& options) {
    if (flips) return Picture(level, *flips, options);
    return longest ? Picture(level, *longest, options) : Picture(level, found, options);
  };
  show_picture(input, loaded.subject, picture, true, tiles);
  if (input.json) {
    service::JsonObject json = report(loaded.subject, level, found);
    if (flips) add_flips(json, *flips, origin);
    if (command.longest) add_longest(json, longest, origin);
    if (command.route || command.cells) add_route(json, level, origin);
    if (command.cells) add_distances(json, level);
    add_choices(json, outline);
    print_json(json);
  }
}

}  // namespace

Exit run(const InspectCommand& command, const Input& input) {
  const std::vector<service::Output> pictures = picture_outputs(input);
  const auto inspect_level = [&](const ChosenLevel& chosen) {
    const auto [outline, loaded] =
        overview_of(chosen, input.image || command.what_if || command.longest, front_end(input));
    if (loaded) {
      service::require_distinct(loaded->read_from(), pictures);
      show_inspection(input, *loaded, outline, command);
    } else {
      print_undecided(input, chosen, outline);
    }
    return Exit::yes;
  };
  return input.image ? with_one_level(input, inspect_level) : for_each_level(input, inspect_level);
}

}  // namespace gridtune::app
