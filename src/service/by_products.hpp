// What the editors keep beside a game's levels that reads as a level and is none: LDtk's backups
// and exports, and Tiled's automapping rules.
#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>

namespace gridtune::service {

class ByProducts {
 public:
  /// `files` are all those in `folder` and below it. Whoever names a folder of by-products itself
  /// means its files, so only the folders below it count.
  ByProducts(const std::string& folder, std::span<const std::string> files);

  /// Takes one of those files.
  [[nodiscard]] bool contains(const std::string& file) const;

 private:
  void add_rules(const std::filesystem::path& file);
  void add_rules_of_project(const std::filesystem::path& project);

  std::size_t prefix_;  ///< The length of the folder's name, with which each file's begins.
  std::set<std::string> export_folders_;
  std::set<std::filesystem::path> rule_files_;
};

}  // namespace gridtune::service
