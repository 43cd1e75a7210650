#include "service/save.hpp"

#include <algorithm>

#include "base/file_names.hpp"
#include "formats/source.hpp"
#include "service/outputs.hpp"

namespace gridtune::service {
namespace {

/// Each attempt that fails has lost to a write that succeeded, so this is how many jobs on one file
/// can end at the same moment.
constexpr int most_attempts = 256;

std::string what_happened_to(const std::filesystem::path& file) {
  return disk_files()->kind(file) == Files::Kind::missing ? "has been moved or deleted"
                                                          : "has changed on disk";
}

/// The same level from the files as they are now, if it is still there and has not changed.
std::optional<Document> reload(const LoadedLevel& level) {
  if (!std::ranges::all_of(with_settings_files({}, level.settings), is_current))
    return std::nullopt;
  try {
    LevelFile file(to_path(level.subject.file));
    if (level.subject.level) file = file.in_blocks();
    const std::size_t index = level.subject.level ? file.find_level(*level.subject.level) : 0;
    Document document = file.load(index, level.settings.read);
    if (document.level_version() == level.document.level_version()) return document;
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Passes the warnings on, and returns the new version.
std::string announce(const Rewrite& written, const LoadedLevel& level, const FrontEnd& front) {
  for (const Message& warning : written.warning_messages) front.note(level.subject, warning);
  return with_settings_version(written.level_version, level.settings);
}

std::filesystem::path first_changed(const LoadedLevel& level) {
  const std::vector<FileVersion> files = level.read_from();
  const auto changed = std::ranges::find_if_not(files, is_current);
  return changed == files.end() ? level.document.file() : changed->file;
}

}  // namespace

ChangedOnDisk::ChangedOnDisk(const std::filesystem::path& file)
    : Error(
          "the file " + what_happened_to(file) + " since the level was read, so nothing is written",
          {to_name(file)}) {}

void require_lossless(const LoadedLevel& level) {
  if (!level.source().is_lossy()) return;
  throw Error(
      "a JPEG cannot be changed in place, as saving it again would change pixels everywhere; write "
      "a PNG with " +
          Message::suggesting("output", to_name(level.document.file().stem()) + ".png"),
      {to_name(level.document.file())});
}

std::string save_in_place(LoadedLevel level, const MakeRewrite& make, const FrontEnd& front,
                          const std::optional<std::string>& name) {
  require_lossless(level);
  // Standard input cannot be read again, but it is the file that `name` names.
  if (level.subject.file == "-") {
    const FileVersion read{to_path(name.value()), level.document.read_from().front().version};
    const Rewrite edited = make(level.document);
    if (!write_output(*name, edited.bytes, front, {&read, 1})) throw ChangedOnDisk(to_path(*name));
    return announce(edited, level, front);
  }
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    // Reading a rewrite back opens its tilesets again, which would blame a change on the edits.
    if (std::ranges::all_of(level.read_from(), is_current)) {
      const Rewrite edited = make(level.document);
      if (write_output(name.value_or(to_name(level.document.file())), edited.bytes, front,
                       level.read_from())) {
        if (attempt > 0)
          front.note(level.subject, {"changes that were made meanwhile to other levels are kept"});
        return announce(edited, level, front);
      }
    }
    std::optional<Document> fresh = reload(level);
    if (!fresh) break;
    level.document = std::move(*fresh);
  }
  throw ChangedOnDisk(first_changed(level));
}

}  // namespace gridtune::service
