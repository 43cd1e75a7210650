#include "studio/folder.hpp"

#include <algorithm>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

#include "base/strings.hpp"
#include "service/settings_file.hpp"

namespace gridtune::app {

namespace fs = std::filesystem;

Folder::Folder(const std::string& started_on) : root_(started_on) {
  if (disk_files()->kind(root_) == Files::Kind::folder) return;
  first_ = root_.filename().string();
  root_ = root_.parent_path();
}

bool Folder::holds(const fs::path& name) const {
  const auto is_plain = [](const fs::path& part) {
    const std::string text = part.string();
    return !text.empty() && text.front() != '.' && text.find('\0') == std::string::npos;
  };
  if (name.empty() || name.has_root_path() || !std::ranges::all_of(name, is_plain)) return false;
  // A link may lead out of the folder.
  const fs::path home = disk_files()->real_path(service::whole_path(root_ / "."));
  const fs::path within =
      disk_files()->real_path(service::whole_path(root_ / name)).lexically_relative(home);
  return !within.empty() && *within.begin() != "..";
}

bool Folder::offers(const std::string& name) const {
  if (first_.empty()) return holds(name);
  const std::scoped_lock lock(mutex_);
  return name == first_ || (added_.contains(name) && holds(name));
}

std::string Folder::path_of(const std::string& name) const {
  if (!offers(name)) throw Error(in_quotes(name) + " is not among the studio's maps");
  return (root_ / name).string();
}

std::string Folder::path_of_new(const std::string& name) const {
  if (!holds(name))
    throw Error("name: it must lie within the studio's folder, and not begin with a dot");
  const fs::path path = root_ / name;
  if (std::error_code ignored; fs::exists(fs::symlink_status(path, ignored)))
    throw Error("name: " + in_quotes(name) + " already exists");
  if (disk_files()->kind(path.parent_path() / ".") != Files::Kind::folder)
    throw Error("name: there is no folder " + in_quotes(fs::path(name).parent_path().string()));
  return path.string();
}

void Folder::add(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (name != first_) added_.insert(name);
}

std::vector<std::string> Folder::paths() const {
  if (first_.empty()) return {root_.string()};
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> paths{(root_ / first_).string()};
  for (const std::string& name : added_) paths.push_back((root_ / name).string());
  return paths;
}

std::optional<std::string> Folder::name_of(const std::string& path) const {
  std::string name = service::whole_path(path)
                         .lexically_relative(service::whole_path(root_ / "."))
                         .generic_string();
  return offers(name) ? std::optional(std::move(name)) : std::nullopt;
}

}  // namespace gridtune::app
