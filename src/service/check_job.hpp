// Passing or failing every level in some files and folders.
#pragma once

#include "gridtune/error.hpp"

#include "service/check_rules.hpp"
#include "service/levels.hpp"

namespace gridtune::service {

/// Of a level, or of a file or folder that could not be read.
struct Verdict {
  Subject subject;
  std::optional<Error> error{};
  std::vector<Message> notes{};
  std::vector<Failure> failures{};
};

/// In the order of `paths`, however many threads there are. With 0 threads, uses every core. Only
/// notes on whole folders go to the front end.
[[nodiscard]] std::vector<Verdict> check(std::span<const std::string> paths,
                                         const Preferences& preferences, std::size_t threads,
                                         const FrontEnd& front);

}  // namespace gridtune::service
