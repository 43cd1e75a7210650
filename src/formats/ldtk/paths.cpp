// Where a project keeps paths: under keys of LDtk's own that end in `relPath`, in fields of the
// type FilePath, and in the copies of those fields in its table of contents.
#include "formats/ldtk/project.hpp"

namespace gridtune::ldtk {
namespace {

class PathFinder {
 public:
  PathFinder(const Project& project, const Rebaser& rebased, Splices& splices)
      : project_(&project), rebased_(&rebased), splices_(&splices) {}

  void search(const Json& value) const {
    const bool holds_paths = is_path_field(value);
    for (const Json& child : value.children()) {
      const std::string key = child.key();
      if (key == "toc") {
        for (const Json& entry : child.children()) search_contents(entry);
      } else if (key == "relPath" || key.ends_with("RelPath") ||
                 (holds_paths &&
                  (key == "__value" || key == "realEditorValues" || key == "defaultOverride"))) {
        rebase(child);
      } else if (child.is_object() || child.is_array()) {
        search(child);
      }
    }
  }

 private:
  // The fields here are bare names and values, so only the entity's definition tells their types.
  void search_contents(const Json& entry) const {
    const std::optional<Json> name = entry.find("identifier");
    const auto entity = project_->entities.find(name ? name->text() : "");
    if (entity == project_->entities.end()) return;
    for (const Json& instance : entry.list("instancesData")) {
      for (const Json& field : instance.list("fields")) {
        if (entity->second.path_fields.contains(field.key())) rebase(field);
      }
    }
  }

  /// Takes a path, an array of them, or the editor's wrapping of one as `params`.
  void rebase(const Json& value) const {
    if (value.is_string()) {
      if (const auto moved = (*rebased_)(value.text()))
        splices_->replace(value.inside(), json_escape(*moved));
    }
    for (const Json& item : value.is_object() ? value.list("params") : value.children())
      rebase(item);
  }

  const Project* project_;
  const Rebaser* rebased_;
  Splices* splices_;
};

}  // namespace

// An enum may be called FilePath too, and its type is then `LocalEnum.FilePath`.
bool is_path_field(const Json& field) {
  const std::optional<Json> type = field.find("__type");
  return type && (type->text() == "FilePath" || type->text() == "Array<FilePath>");
}

void rebase_paths(const Project& project, const Rebaser& rebased, Splices& splices) {
  if (rebased.moves()) PathFinder(project, rebased, splices).search(project.file->tree.root());
}

}  // namespace gridtune::ldtk
