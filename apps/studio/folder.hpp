// The files that requests may name. Every name from a request becomes a path here, or is refused.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace gridtune::app {

/// Started on a folder, it offers all that lies in it. Started on a file, it offers that file and
/// those that were made beside it since.
class Folder {
 public:
  explicit Folder(const std::string& started_on);

  [[nodiscard]] const std::filesystem::path& root() const { return root_; }
  /// The name of the file that it was started on; empty for a folder.
  [[nodiscard]] const std::string& first() const { return first_; }

  /// Each throws Error, saying why, if the name is not on offer.
  [[nodiscard]] std::string path_of(const std::string& name) const;
  [[nodiscard]] std::string path_of_new(const std::string& name) const;
  /// Puts a new file on offer.
  void add(const std::string& name);

  /// The folder or the files, as `check` takes them.
  [[nodiscard]] std::vector<std::string> paths() const;
  /// Of a file that was found through those, unless it is not on offer.
  [[nodiscard]] std::optional<std::string> name_of(const std::string& path) const;

 private:
  [[nodiscard]] bool holds(const std::filesystem::path& name) const;
  [[nodiscard]] bool offers(const std::string& name) const;

  std::filesystem::path root_;
  std::string first_;
  mutable std::mutex mutex_;
  std::set<std::string> added_;
};

}  // namespace gridtune::app
