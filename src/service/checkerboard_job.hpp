// Completing the board in a file.
#pragma once

#include "gridtune/checkerboard.hpp"

#include "service/outputs.hpp"

namespace gridtune::service {

struct CompletedBoard {
  Text text;
  std::vector<std::string_view> rows{};  ///< As they were given; views into `text`.
  CheckerboardResult result{};
};

/// If the board can be completed, writes it to `output` laid out as it came. `other_outputs` are
/// what the caller will write afterwards.
[[nodiscard]] CompletedBoard complete_board(const std::string& file,
                                            const std::optional<std::string>& output,
                                            std::vector<Output> other_outputs,
                                            const FrontEnd& front);

}  // namespace gridtune::service
