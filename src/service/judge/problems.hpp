// The contest formats. Each problem reads a case, and answers it or checks someone else's answer.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridtune/text.hpp"
#include "gridtune/tune.hpp"

#include "service/judge/scanner.hpp"

namespace gridtune::service {

/// One case of the input, read and found sound.
struct Case {
  /// The lines that the judge expects.
  std::function<std::string()> solve;
  /// Reads this case's part of an answer and says what is wrong with it, if anything. Left empty
  /// where the answer is one line that must equal `solve`'s.
  std::function<std::optional<std::string>(Scanner& answer)> verify{};
};

struct JudgeOptions {
  std::optional<Strategy> strategy{};  ///< For `map-reduce-large`.
  /// Told how far a slow case has got, from 0 to 1.
  std::function<void(int number, double fraction)> on_progress = [](int, double) {};
};

/// Reads a whole input, or throws Error.
[[nodiscard]] std::vector<Case> read_cases(std::string_view text, std::string_view problem,
                                           const JudgeOptions& options = {});

struct WrongAnswer {
  std::size_t number = 0;  ///< Of the first wrong case, from 1.
  std::string reason;
};

/// Nothing if `answer` is right for every case.
[[nodiscard]] std::optional<WrongAnswer> verify_answer(std::span<const Case> cases,
                                                       std::string_view answer);

/// Each reads the next case, or throws Error. `number` counts from 1.
Case read_map_reduce(Scanner& input, int number, const JudgeOptions& options);
Case read_fire(Scanner& input, Glyphs glyphs);
Case read_checkerboard(Scanner& input, int number);

/// The name of the Fire dialect that the text is laid out in, if it is in any.
[[nodiscard]] std::optional<std::string_view> fire_dialect_of(std::string_view text);

/// The level in `rows`, in which each glyph of `markers` must stand exactly once.
[[nodiscard]] Level read_map(const Scanner& input, std::span<const std::string_view> rows,
                             std::string_view markers, Glyphs glyphs);

/// Reads a line of `answer`, and says how it differs from `expected` if it does.
[[nodiscard]] std::optional<std::string> expect_line(Scanner& answer, std::string_view expected);

}  // namespace gridtune::service
