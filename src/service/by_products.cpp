#include "service/by_products.hpp"

#include <algorithm>

#include "gridtune/document.hpp"

#include "base/file_names.hpp"
#include "base/lines.hpp"
#include "base/strings.hpp"
#include "formats/json_tree.hpp"
#include "formats/linked_files.hpp"

namespace gridtune::service {
namespace {

namespace fs = std::filesystem;

/// Each 0 of `shape` stands for a hexadecimal digit.
bool begins_like(std::string_view shape, std::string_view text) {
  return std::ranges::equal(shape, text.substr(0, shape.size()), [](char wanted, char found) {
    return wanted == '0' ? contains("0123456789abcdefABCDEF", {&found, 1}) : wanted == found;
  });
}

/// LDtk names a backup's folder for its project's iid, or in old versions "backup", and the time.
bool is_backup_folder(std::string_view name) {
  const std::size_t split = std::min(name.find('_'), name.size());
  const std::string_view owner = name.substr(0, split);
  return (owner == "backup" || begins_like("00000000-0000-0000-0000-000000000000", owner)) &&
         begins_like("_0000-00-00_00-00-00", name.substr(split));
}

/// The text of a file, or none. Whatever is wrong with a level is reported when it is checked.
std::string text_or_nothing(const fs::path& file) {
  try {
    if (disk_files()->kind(file) != Files::Kind::file) return "";
    return std::string(Text(read_file(file)).view());
  } catch (const Error&) {
    return "";
  }
}

bool has_rule_layers(const fs::path& map) {
  const std::string text = to_lower(text_or_nothing(map));
  return contains(text, "\"input") && contains(text, "\"output");
}

}  // namespace

ByProducts::ByProducts(const std::string& folder, std::span<const std::string> files)
    : prefix_(folder.size()) {
  for (const std::string& file : files) {
    if (file.ends_with("rules.txt")) add_rules(to_path(file));
    if (file.ends_with(".tiled-project")) add_rules_of_project(to_path(file));
    if (!to_lower(file).ends_with(".ldtk")) continue;
    for (const char* kind : {"simplified", "tiled", "png"})
      export_folders_.insert(to_name(to_path(file).replace_extension()) + "/" + kind);
  }
  // The rules in this folder may be listed further up.
  const SharedFiles disk = disk_files();
  for (fs::path above = disk->real_path(to_path(folder)); has_folder_above(above);) {
    above = above.parent_path();
    add_rules(above / "rules.txt");
    for (const fs::path& project : disk->list(above, ".tiled-project"))
      add_rules_of_project(project);
  }
}

// A list names rule maps and further lists. Its other lines are comments, or filters in brackets.
void ByProducts::add_rules(const fs::path& file) {
  const SharedFiles disk = disk_files();
  if (disk->kind(file) != Files::Kind::file || !rule_files_.insert(disk->real_path(file)).second)
    return;
  if (format_of_extension(file) != Format::text) return;
  const std::string text = text_or_nothing(file);
  for (Lines lines(text); const auto line = lines.next();) {
    if (!line->starts_with('#') && !line->starts_with("//") && !line->starts_with('['))
      add_rules(resolve(*disk, file, std::string(*line)));
  }
}

void ByProducts::add_rules_of_project(const fs::path& project) {
  const std::string text = text_or_nothing(project);
  try {
    const JsonTree tree(text);
    if (const std::optional<Json> rules = tree.root().find("automappingRulesFile"))
      add_rules(resolve(*disk_files(), project, rules->text()));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): each of its maps notes what is wrong.
  }
}

bool ByProducts::contains(const std::string& file) const {
  for (std::size_t begin = prefix_, end = 0; (end = file.find('/', begin)) != std::string::npos;
       begin = end + 1) {
    if (is_backup_folder(std::string_view(file).substr(begin, end - begin)) ||
        export_folders_.contains(file.substr(0, end)))
      return true;
  }
  if (file.ends_with(".backup.ldtk")) return true;
  return !rule_files_.empty() && rule_files_.contains(disk_files()->real_path(to_path(file))) &&
         has_rule_layers(to_path(file));
}

}  // namespace gridtune::service
