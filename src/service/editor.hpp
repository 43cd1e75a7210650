// A loaded level that is to be changed, with or without its art. `tune` and `edit` both save
// through this.
#pragma once

#include "gridtune/repaint.hpp"

#include "service/levels.hpp"
#include "service/outputs.hpp"

namespace gridtune::service {

struct Destination {
  std::optional<std::string> output{};  ///< Naming the level's own file is `in_place`.
  bool in_place = false;
};

/// As `require_distinct`, for copies of a level with whatever goes beside them, and other outputs.
void require_safe_outputs(const LoadedLevel& level, std::vector<Output> outputs,
                          std::span<const Output> others);

class Editor {
 public:
  /// Learns the game's art, if the level's settings ask for repainting.
  Editor(LoadedLevel level, FrontEnd front);

  [[nodiscard]] const LoadedLevel& level() const { return level_; }
  [[nodiscard]] const FrontEnd& front() const { return front_; }
  [[nodiscard]] FrontEnd& front() { return front_; }

  [[nodiscard]] TuneResult tune(const TuneOptions& options) const;
  [[nodiscard]] Rewrite rewrite(std::span<const Edit> edits,
                                const std::filesystem::path& destination = {}) const;
  /// This, or one for the same level as it has been read again from a file that has changed.
  [[nodiscard]] Editor with(const Document& document) const;

  /// Decides whether it is in place, before the names can come to mean other files. Throws Error
  /// if the level cannot go there.
  [[nodiscard]] Destination settle(Destination to) const;
  /// `to` is settled, or is a file that the level is not read from. Returns the edits that
  /// repainting could not show.
  [[nodiscard]] std::vector<Edit> save(std::span<const Edit> edits, const Destination& to) const;

 private:
  void write_copy(const Rewrite& edited, const std::string& output) const;

  LoadedLevel level_;
  FrontEnd front_;
  std::optional<Repainter> repainter_;
};

}  // namespace gridtune::service
