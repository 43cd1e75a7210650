// Changing a level's art with its walls. Part of gridtune::formats.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "gridtune/document.hpp"
#include "gridtune/tune.hpp"

namespace gridtune {

struct RepaintOptions {
  /// The folder of the maps that show how the game uses its tiles. By default the level's own; for
  /// LDtk, the other levels of its project.
  std::filesystem::path learn_from{};
};

/// A document with what is known of its art: LDtk's auto-layer rules, Tiled's terrain sets, and
/// what the game's maps teach of tiles that were placed by hand. `ReadOptions::wall_tile` and
/// `floor_tile` overrule the last two. Cheap to copy, and safe to share between threads.
class Repainter {
 public:
  /// Linear in the maps. Throws Error if `learn_from` is not a folder, or if the level's cells
  /// times its layers are more than 2^25. A level with no art is written as it would be without.
  explicit Repainter(Document document, const RepaintOptions& options = {});

  /// Such as a map that was skipped. Show these.
  [[nodiscard]] const std::vector<Message>& notes() const;

  /// Tunes the document's level with only those edits that can be painted. A refusal names the art
  /// that is in the way.
  [[nodiscard]] TuneResult tune(TuneOptions options, const Wording& wording = as_setting) const;

  /// As `Document::rewrite`, with the art changed too. An edit that cannot be painted is still
  /// made, and a warning says why.
  [[nodiscard]] Rewrite rewrite(std::span<const Edit> edits,
                                const std::filesystem::path& destination = {}) const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

}  // namespace gridtune
