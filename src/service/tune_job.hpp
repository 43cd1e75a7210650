// Tuning a loaded level, and saving the result.
#pragma once

#include "service/editor.hpp"
#include "service/outputs.hpp"

namespace gridtune::service {

using OnProgress = std::function<bool(const TuneProgress&)>;

/// `on_progress`, which also says to stop once that many seconds have passed from now.
[[nodiscard]] OnProgress with_time_limit(OnProgress on_progress, std::optional<double> seconds);

/// Tunes a level that came from no file to the target of `settings`. A refusal says which rules are
/// in the way.
[[nodiscard]] TuneResult tune_board(const Level& board, const Settings& settings,
                                    OnProgress on_progress, const Wording& wording);

/// Tunes `cells`, which is the document's level, perhaps with edits, to the target of `settings`.
/// A refusal says which locks or rules are in the way.
[[nodiscard]] TuneResult tune_cells(const Document& document, const Level& cells,
                                    const Settings& settings, OnProgress on_progress,
                                    const Wording& wording);

/// The same for an editor's own level, with only those edits that it can paint.
[[nodiscard]] TuneResult tune_level(const Editor& editor, const Settings& settings,
                                    OnProgress on_progress, const Wording& wording);

struct TuneJob {
  Destination to{};  ///< Alternatives go beside its output, numbered from 2.
  /// What the caller will write afterwards, such as a picture.
  std::vector<Output> other_outputs{};
  std::optional<double> time_limit{};  ///< In seconds.
  /// Return false, from then on, to interrupt. That ends the search as the time limit does, but
  /// then the level's own file is left alone.
  OnProgress on_progress = [](const TuneProgress&) { return true; };
};

/// Throws Error, before it searches, if any output would replace an input or another output.
[[nodiscard]] TuneResult run(TuneJob job, const Editor& editor);

}  // namespace gridtune::service
