// The rules by which a level passes or fails.
#pragma once

#include <string>
#include <vector>

#include "service/settings.hpp"

namespace gridtune::service {

/// What a failure is about: a place, a bare cell in the editor's coordinates, or a bare cause.
struct Spot {
  std::string name;
  std::optional<Point> cell{};
};

struct Failure {
  Rule rule = Rule::reachable;
  std::string message;
  /// With the rule, what tells it from the level's other failures.
  std::vector<Spot> spots{};
  std::int64_t extent = 0;  ///< How bad it is, if it can grow: a miss, or a count of cells.
  /// A place is walled in. That is news only to a baseline which already excuses all its routes, or
  /// in a level with no other place.
  bool is_implied = false;
};

/// One line for each rule among the violations, which are in the order that `inspect` gives; and
/// one for each missing route.
[[nodiscard]] std::vector<Failure> summarise(const Inspection& found, const Level& level,
                                             Point origin);
/// The same for failures that are of one cell each, in the order that `check_level` gives.
[[nodiscard]] std::vector<Failure> merge_cells(std::vector<Failure> failures);

/// Those that these settings ask about, whether or not a given level has anything to break them.
[[nodiscard]] std::vector<Rule> rules_asked_for(const Settings& settings);

/// By default, only what makes the level unplayable or misses a stated target. With a baseline in
/// the settings there is a failure for each cell, and otherwise they are summarised.
[[nodiscard]] std::vector<Failure> check_level(const Document& document, const Settings& settings);

}  // namespace gridtune::service
