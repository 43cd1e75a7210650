// The insides of a ParsedLevel and of a Document, for the library's own use.
#pragma once

#include "formats/roles.hpp"

namespace gridtune {

struct ParsedStorage {
  SharedFiles files;
  std::shared_ptr<const ParsedFile> file;
  std::size_t index = 0;  ///< Of the level in that file.
  std::shared_ptr<const Source> source;
  std::vector<FileVersion> read_from;

  /// The level as it would be if the file that holds its cells had these bytes.
  [[nodiscard]] ParsedLevel with_bytes(std::string bytes) const;

  static const ParsedStorage& of(const ParsedLevel& level) { return *level.storage_; }
};

struct DocumentStorage {
  ParsedLevel parsed;
  Reading reading;
  std::vector<std::string> notes{};

  [[nodiscard]] const Source& source() const { return *ParsedStorage::of(parsed).source; }
  [[nodiscard]] const Files& files() const { return *ParsedStorage::of(parsed).files; }

  /// As `Document::rewrite`; with `paint`, the art changes too.
  [[nodiscard]] Rewrite rewrite(std::span<const Edit> edits,
                                const std::filesystem::path& destination,
                                const Repainting* paint) const;

  /// The file with all of `edited` in it, markers and locks too, if it can hold that.
  [[nodiscard]] std::optional<Rewrite> restate(const Level& edited) const;

  static const DocumentStorage& of(const Document& document) { return *document.storage_; }
};

}  // namespace gridtune
