#include "studio/folder.hpp"

#include <algorithm>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/disk/system.hpp"

namespace gridtune::app {

namespace fs = std::filesystem;

Folder::Folder(const std::string& started_on) : root_(to_path(started_on)) {
  if (disk_files()->kind(root_) == Files::Kind::folder) return;
  first_ = to_name(root_.filename());
  root_ = root_.parent_path();
}

bool Folder::holds(const fs::path& name) const {
  const auto is_plain = [](const fs::path& part) {
    const std::string text = to_name(part);
    // On Windows a colon names a drive, or a stream that is hidden in another file.
    return !text.empty() && text.front() != '.' && !contains(text, {"\0", 1}) &&
           (fs::path::preferred_separator == '/' || !contains(text, ":"));
  };
  if (name.empty() || name.has_root_path() || !std::ranges::all_of(name, is_plain)) return false;
  // A link may lead out of the folder.
  const fs::path home = disk_files()->real_path(disk::whole_path(root_ / "."));
  const fs::path within =
      disk_files()->real_path(disk::whole_path(root_ / name)).lexically_relative(home);
  return !within.empty() && *within.begin() != "..";
}

bool Folder::offers(const std::string& name) const {
  if (first_.empty()) return holds(to_path(name));
  const std::scoped_lock lock(mutex_);
  return name == first_ || (added_.contains(name) && holds(to_path(name)));
}

std::string Folder::path_of(const std::string& name) const {
  if (!offers(name)) throw Error(in_quotes(name) + " is not among the studio's maps");
  return to_name(root_ / to_path(name));
}

std::string Folder::path_of_new(const std::string& name) const {
  if (!holds(to_path(name)))
    throw Error("name: it must lie within the studio's folder, and not begin with a dot");
  const fs::path path = root_ / to_path(name);
  if (std::error_code ignored; fs::exists(fs::symlink_status(path, ignored)))
    throw Error("name: " + in_quotes(name) + " already exists");
  if (disk_files()->kind(path.parent_path() / ".") != Files::Kind::folder)
    throw Error("name: there is no folder " + in_quotes(to_name(to_path(name).parent_path())));
  return to_name(path);
}

void Folder::add(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (name != first_) added_.insert(name);
}

std::vector<std::string> Folder::paths() const {
  if (first_.empty()) return {to_name(root_)};
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> paths{to_name(root_ / to_path(first_))};
  for (const std::string& name : added_) paths.push_back(to_name(root_ / to_path(name)));
  return paths;
}

std::optional<std::string> Folder::name_of(const std::string& path) const {
  std::string name =
      to_name(disk::whole_path(to_path(path)).lexically_relative(disk::whole_path(root_ / ".")));
  return offers(name) ? std::optional(std::move(name)) : std::nullopt;
}

}  // namespace gridtune::app
