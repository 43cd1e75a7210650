// The rules by which a level passes or fails.
#pragma once

#include <string>
#include <vector>

#include "service/settings.hpp"

namespace gridtune::service {

struct Failure {
  Rule rule = Rule::reachable;
  std::string message;
};

/// One line for each rule among the violations, which are in the order that `inspect` gives.
[[nodiscard]] std::vector<Failure> summarise(std::span<const Violation> violations, Point origin);

/// By default, only what makes the level unplayable or misses a stated target.
[[nodiscard]] std::vector<Failure> check_level(const Level& level, Point origin,
                                               const Settings& settings);

}  // namespace gridtune::service
