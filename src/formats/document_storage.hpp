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

  /// As `Document::rewrite_level`, with the walls of a file that takes only those left to the
  /// caller.
  using WriteEdits = std::function<Rewrite(std::span<const Edit>)>;
  [[nodiscard]] Rewrite rewrite_level(const Level& edited, const WriteEdits& write_edits) const;

  static const DocumentStorage& of(const Document& document) { return *document.storage_; }
};

}  // namespace gridtune
