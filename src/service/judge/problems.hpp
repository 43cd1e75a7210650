// The contest formats. Each problem reads a case, and answers it or checks someone else's answer.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridtune/text.hpp"
#include "gridtune/tune.hpp"

#include "service/judge/scanner.hpp"

namespace gridtune::service {

/// One of the three problems, as one judge states it.
struct Problem {
  enum class Kind : std::uint8_t { map_reduce, fire, checkerboard };

  std::string_view name;
  Kind kind;
  int longest_side;                  ///< In the contest. Larger input is answered too.
  std::string_view case_mark{};      ///< What stands before the number of a case in the answer.
  Glyphs glyphs = Glyphs::native;    ///< With `bapc`, the width also comes before the height.
  bool has_one_case = false;         ///< And so no number of cases.
  bool takes_any_valid_map = false;  ///< And not only the canonical one.
};

inline constexpr std::array<Problem, 6> problems{{
    {"map-reduce", Problem::Kind::map_reduce, 40, "Case #"},
    {"map-reduce-large", Problem::Kind::map_reduce, 1000, "Case #", Glyphs::native, false, true},
    {"fire", Problem::Kind::fire, 1000, "", Glyphs::fire, true},
    {"fire-uva", Problem::Kind::fire, 1000, "", Glyphs::fire},
    {"fire-bapc", Problem::Kind::fire, 1000, "", Glyphs::bapc},
    {"checkerboard", Problem::Kind::checkerboard, 50, "#"},
}};

/// Requires one of those names.
[[nodiscard]] const Problem& problem_named(std::string_view name);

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

/// How a Map Reduce problem is answered.
[[nodiscard]] Strategy strategy_for(const Problem& problem, const JudgeOptions& options = {});

/// Reads a whole input, or throws Error.
[[nodiscard]] std::vector<Case> read_cases(std::string_view text, const Problem& problem,
                                           const JudgeOptions& options = {});

/// One case of an input that `read_cases` took, as an input of its own. `number` counts from 1.
[[nodiscard]] std::string extract_case(std::string_view text, const Problem& problem, int number);

struct WrongCase {
  int number = 0;  ///< From 1.
  std::string reason;
};

/// In order, and empty if `answer` is right.
[[nodiscard]] std::vector<WrongCase> verify_answer(std::span<const Case> cases,
                                                   const Problem& problem, std::string_view answer);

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
