// The contest formats. Each problem reads a case, and answers it or checks someone else's answer.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridtune/text.hpp"
#include "gridtune/tune.hpp"

#include "cli/judge/scanner.hpp"

namespace gridtune::app {

/// One case of the input, read and found sound.
struct Case {
  /// The lines that the judge expects.
  std::function<std::string()> solve;
  /// Reads this case's part of an answer and says what is wrong with it, if anything. Left empty
  /// where the answer is one line that must equal `solve`'s.
  std::function<std::optional<std::string>(Scanner& answer)> verify{};
};

/// Reads a whole input, or throws Error. `strategy` is for `map-reduce-large`.
[[nodiscard]] std::vector<Case> read_cases(std::string_view text, std::string_view problem,
                                           std::optional<Strategy> strategy);

/// Each reads the next case, or throws Error. `number` counts from 1.
Case read_map_reduce(Scanner& input, int number, Strategy strategy);
Case read_fire(Scanner& input, Glyphs glyphs);
Case read_checkerboard(Scanner& input, int number);

/// The name of the Fire dialect that the text is laid out in, if it is in any.
[[nodiscard]] std::optional<std::string_view> fire_dialect_of(std::string_view text);

/// The level in `rows`, in which each glyph of `markers` must stand exactly once.
[[nodiscard]] Level read_map(const Scanner& input, std::span<const std::string_view> rows,
                             std::string_view markers, Glyphs glyphs);

/// Reads a line of `answer`, and says how it differs from `expected` if it does.
[[nodiscard]] std::optional<std::string> expect_line(Scanner& answer, std::string_view expected);

}  // namespace gridtune::app
