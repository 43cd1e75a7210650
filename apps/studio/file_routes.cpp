// The requests that list, open, watch and write files.
#include "base/file_names.hpp"
#include "formats/disk/system.hpp"
#include "formats/layered/pick_walls.hpp"
#include "service/check_job.hpp"
#include "service/folders.hpp"
#include "studio/api.hpp"
#include "studio/cells.hpp"
#include "studio/page_report.hpp"

namespace gridtune::app {
namespace {

using service::JsonObject;
using service::Verdict;

/// A baseline that cannot be read stops the whole check, but should not hide the maps.
std::vector<Verdict> check_all(const Folder& folder, const service::Preferences& preferences) {
  try {
    return service::check({folder.paths()}, preferences, {}).verdicts;
  } catch (const Error& error) {
    service::SettingsFinder finder(preferences);
    const std::vector<std::string> files =
        folder.first().empty() ? find_level_files(to_name(folder.root()), finder, 1).levels
                               : folder.paths();
    std::vector<Verdict> verdicts;
    verdicts.reserve(files.size());
    for (const std::string& file : files) verdicts.push_back({{file}, Error(error.what())});
    return verdicts;
  }
}

Reply saved_reply(const Call& call, const Workspace::Saved& saved) {
  return {JsonObject()
              .add("version", saved.version)
              .add("warnings", call.worded(saved.warnings))
              .add("is_whole", saved.is_whole)
              .text()};
}

/// Tells the page's drafts in one folder from those in another.
std::optional<std::string> folder_name(const Folder* folder) {
  if (folder == nullptr) return std::nullopt;
  return to_name(disk::whole_path(folder->root() / "."));
}

}  // namespace

Reply Api::maps(const Call& /*call*/) {
  const Folder* const folder = workspace_->folder();
  std::vector<JsonObject> maps;
  for (const Verdict& verdict :
       folder != nullptr ? check_all(*folder, workspace_->preferences()) : std::vector<Verdict>{}) {
    const std::optional<std::string> name = folder->name_of(verdict.subject.file);
    if (!name) continue;
    maps.push_back(
        JsonObject()
            .add("file", name)
            .add("level", verdict.subject.level)
            .add("error", verdict.error ? std::optional(verdict.error->message()) : std::nullopt)
            .add("failures", verdict.failures | std::views::transform(&service::Failure::message)));
  }
  return {JsonObject().add("folder", folder_name(folder)).add("maps", maps).text()};
}

Reply Api::open(const Call& call) {
  JsonObject json = JsonObject().add("folder", folder_name(workspace_->folder()));
  if (call.choice().is_for_page && !workspace_->has_file(call.choice())) return {json.text()};
  const std::shared_ptr<const Opened> opened = workspace_->open(call.choice());
  const service::ChosenLevel& chosen = opened->chosen;
  json.add("name", to_name(to_path(opened->name).filename()))
      .add("file", opened->name)
      .add("level", chosen.subject.level)
      .add("levels", chosen.file.level_names())
      .add("index", chosen.index)
      .add("wall_choices", opened->outline.wall_choices)
      .add("version", opened->version)
      .add("can_save", workspace_->folder() != nullptr)
      .add("spread_every", chosen.settings.escape.spread_every)
      .add("fire_delay", chosen.settings.escape.fire_delay);
  if (opened->loaded) {
    const Document& document = opened->loaded->document;
    json.add("width", document.level().width())
        .add("origin", document.origin())
        .add("notes", call.worded(opened->notes))
        .add("cells", encode_cells(document.level()));
  }
  if (call.choice().is_for_page) add_page_report(json, *opened);
  return {json.text()};
}

Reply Api::version(const Call& call) {
  try {
    const std::shared_ptr<const Opened> opened = workspace_->refresh(call.choice());
    return {JsonObject()
                .add("version", opened->version)
                .add("art_version", art_version(*opened))
                .text()};
  } catch (const Error& error) {
    // A version that no level has, so that the page opens it and shows why it cannot.
    const std::string& file = workspace_->recall(call.choice())->chosen.subject.file;
    if (disk_files()->kind(to_path(file)) == Files::Kind::missing)
      throw Error("the file has been moved or deleted", {file});
    return {
        JsonObject().add("version", version_of(error.what() + read_file(to_path(file)))).text()};
  }
}

Reply Api::pick(const Call& call) {
  const auto [opened, level] = read_level_to_write(call);
  const Document shown = opened->preview(level);
  const DocumentStorage& read = DocumentStorage::of(shown);
  return {JsonObject().add("walls", pick_walls(read.source(), read.reading, call.points())).text()};
}

Reply Api::trial(const Call& call) {
  const auto [opened, level] = read_level_to_write(call);
  std::shared_ptr<const service::Revision> revision;
  try {
    revision = workspace_->revise(*opened, level);
  } catch (const Error& error) {
    // The edits are not to blame for a tileset that has just gone.
    if (workspace_->folder() != nullptr && !std::ranges::all_of(opened->read_from, is_current))
      throw;
    return {JsonObject().add("refusal", error.message()).text()};
  }
  std::vector<Point> unpainted;
  for (const Edit& edit : revision->file.unpainted) unpainted.push_back(edit.cell);
  return {JsonObject()
              .add("warnings", call.worded(revision->file.warning_messages))
              .add("unpainted", unpainted)
              .text()};
}

Reply Api::save(const Call& call) {
  const auto saved = workspace_->save(call.choice(), read_level(call).level, call.text("version"));
  return saved ? saved_reply(call, *saved)
               : Reply::refusal(409, "the file has changed on disk, so it was not overwritten");
}

Reply Api::copy(const Call& call) {
  return saved_reply(
      call, workspace_->save_as(call.choice(), read_level_to_write(call).level, call.text("name")));
}

Reply Api::create(const Call& call) {
  const Point size{call.number("width").value_or(0), call.number("height").value_or(0)};
  return saved_reply(call, workspace_->create(call.text("name"), size));
}

}  // namespace gridtune::app
