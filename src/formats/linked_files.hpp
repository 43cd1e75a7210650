// The files that a level's file names by relative paths: tilesets, templates, external levels.
#pragma once

#include <optional>

#include "gridtune/files.hpp"

namespace gridtune {

using SharedFiles = std::shared_ptr<const Files>;

/// Reads them, and remembers the version of each.
class LinkedFiles {
 public:
  explicit LinkedFiles(SharedFiles files) : files_(std::move(files)) {}

  [[nodiscard]] const SharedFiles& files() const { return files_; }
  [[nodiscard]] const std::vector<FileVersion>& versions() const { return versions_; }

  /// The bytes of a file that another names as its `what`. Throws Error if it is not a plain file.
  [[nodiscard]] std::string read(const std::filesystem::path& file, const std::string& what);

 private:
  SharedFiles files_;
  std::vector<FileVersion> versions_;
};

/// The file that `owner` means by `reference`, which is UTF-8 and relative to its folder.
[[nodiscard]] std::filesystem::path resolve(const Files& files, const std::filesystem::path& owner,
                                            const std::string& reference);

/// The folder that a file is really in, and each above that.
[[nodiscard]] std::vector<std::filesystem::path> folders_above(const Files& files,
                                                               const std::filesystem::path& file);

/// Keeps a file's paths pointing at the same things when it is saved somewhere else.
class Rebaser {
 public:
  Rebaser(const Files& files, const std::filesystem::path& owner,
          const std::filesystem::path& destination)
      : files_(&files),
        owner_(owner),
        destination_(destination),
        moves_(files.real_path(owner) != files.real_path(destination)) {}

  [[nodiscard]] bool moves() const { return moves_; }
  /// What `reference` must become, if that is a change.
  [[nodiscard]] std::optional<std::string> operator()(const std::string& reference) const;

 private:
  const Files* files_;
  std::filesystem::path owner_;
  std::filesystem::path destination_;
  bool moves_;
};

}  // namespace gridtune
