// From a level that was edited freely, markers and locks too, to a file and settings that read
// back as it.
#pragma once

#include <deque>
#include <mutex>

#include "grid/mask.hpp"
#include "service/editor.hpp"

namespace gridtune::service {

struct Revision {
  Rewrite file;
  /// As it reads back. Its settings hold the markers and locks that the file cannot.
  LoadedLevel level;
};

/// The settings in which a revision may differ from its original.
[[nodiscard]] std::span<const std::string> role_settings();

/// The cells whose walls and locks a revision must leave alone: the file could not take the edit,
/// or a rule would lose its meaning.
[[nodiscard]] Mask held_cells(const Document& document);

/// The bytes of the file that `current` was read from, with the level as the revision has it.
[[nodiscard]] std::string revised_bytes(const Document& current, const Revision& revision);
/// The same for another file, with the paths in it made to fit.
[[nodiscard]] std::string revised_copy(const Document& current, const Revision& revision,
                                       const std::filesystem::path& destination);

/// Every revision is made from the one original, so an edit that is taken back leaves no trace.
/// Safe to share between threads.
class Reviser {
 public:
  explicit Reviser(LoadedLevel original) : original_(std::move(original)) {}

  [[nodiscard]] const LoadedLevel& original() const { return original_; }

  /// Throws Error if the file cannot take these walls.
  [[nodiscard]] std::shared_ptr<const Revision> revise(const Level& edited);
  /// For further edits to a revision.
  [[nodiscard]] Editor editor_of(const Level& edited);

 private:
  /// A bit for each kind of marker that is left out of a reading.
  using Unmarked = unsigned;

  struct Recent {
    Level edited;
    std::shared_ptr<const Revision> revision;
    std::optional<Editor> editor{};
  };

  Recent& find_or_make(const Level& edited);
  const Editor& editor_without(Unmarked markers);
  Rewrite write_walls(const Level& edited, Unmarked markers);
  Rewrite write_around_markers(const Level& edited);
  Rewrite write(const Level& edited);

  LoadedLevel original_;
  std::mutex mutex_;
  std::map<Unmarked, Editor> editors_;
  std::deque<Recent> recent_;  ///< The latest first.
};

}  // namespace gridtune::service
