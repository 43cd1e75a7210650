#include "formats/linked_files.hpp"

#include <algorithm>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"

namespace gridtune {

namespace fs = std::filesystem;

std::string LinkedFiles::read(const fs::path& file, const std::string& what) {
  if (const Files::Kind kind = files_->kind(file); kind != Files::Kind::file) {
    throw Error("the " + what + " " + to_name(file) +
                (kind == Files::Kind::missing ? " is missing" : " is not a file"));
  }
  std::string bytes = files_->read(file);
  const FileVersion read{file, version_of(bytes)};
  if (std::ranges::find(versions_, read) == versions_.end()) versions_.push_back(read);
  return bytes;
}

fs::path resolve(const Files& files, const fs::path& owner, const std::string& reference) {
  std::string spelling = reference;
  std::ranges::replace(spelling, '\\', '/');
  fs::path name = to_path(spelling);
  // GCC's library would put the owner's drive before a network share.
  if (!share_of(name).empty()) return name;
  fs::path beside = owner.parent_path() / name;
  if (files.kind(beside) != Files::Kind::missing) return beside;
  // The owner may be a link to a file that keeps its companions in its own folder.
  const fs::path home = files.real_path(owner).parent_path();
  return home == files.real_path(owner.parent_path()) ? beside : home / name;
}

std::vector<fs::path> folders_above(const Files& files, const fs::path& file) {
  std::vector<fs::path> folders{files.real_path(file).parent_path()};
  while (has_folder_above(folders.back())) folders.push_back(folders.back().parent_path());
  return folders;
}

std::optional<std::string> Rebaser::operator()(const std::string& reference) const {
  const bool relative = !reference.empty() && !contains(reference, ":") &&
                        !reference.starts_with('/') && !reference.starts_with('\\');
  if (!moves_ || !relative) return std::nullopt;
  const fs::path target = resolve(*files_, owner_, reference);
  if (files_->real_path(resolve(*files_, destination_, reference)) == files_->real_path(target))
    return std::nullopt;

  const fs::path whole = files_->real_path(target.parent_path()) / target.filename();
  return to_name(seen_from(files_->real_path(destination_.parent_path()), whole));
}

}  // namespace gridtune
