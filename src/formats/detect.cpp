// Tells formats apart. What a file begins with outranks its extension, which people change.
#include <array>
#include <utility>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/lines.hpp"
#include "base/strings.hpp"
#include "formats/flat/text_lines.hpp"
#include "formats/readers.hpp"
#include "formats/unread_formats.hpp"
#include "grid/glyph_kernels.hpp"
#include "image/raster.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

bool is_all_comments(std::string_view text) {
  for (Lines lines(text); const auto line = lines.next();) {
    if (!is_comment(*line)) return false;
  }
  return true;
}

bool looks_like_csv(std::string_view text) {
  const std::string_view last_row = trim(text.substr(text.find_last_of("\r\n") + 1));
  // A collection of puzzles may end with a remark on the last. But if every line begins like one,
  // they are rows whose first column is empty.
  const bool is_remark =
      (is_comment(last_row) && !is_all_comments(text)) || contains(last_row, ": ");
  return !is_remark && last_row.find_first_of(",;\t") != std::string_view::npos;
}

/// Some games draw with brackets too, but do not open a list with them.
bool looks_like_code(std::string_view text) {
  if (!contains(text, "[") && !contains(text, "{") && !contains(text, "=") && !contains(text, "("))
    return false;
  return text.starts_with('[') || text.starts_with("((") ||
         std::ranges::any_of(
             std::array{" = ", "=\u00A0", "=[", "={", "[[", "([", "return ", "default ["},
             [&](std::string_view sign) { return contains(text, sign); });
}

bool is_plain_cells(std::string_view text) {
  return find_stray(text, "#.\nSF*X_J@ \t\r,;-0123456789") == std::string_view::npos;
}

bool looks_like_ros(std::string_view text) {
  return contains(text, "free_thresh") && contains(text, "image");
}

Error no_array() {
  return Error(
      "there is no grid here: no list of rows, and no flat list that has a row to each line or "
      "fits a width and a height beside it");
}

ParsedFile read_json(SharedText text, const fs::path& file, const SharedFiles& files,
                     tiled::TilesetCache* cache) {
  JsonTree tree(text->view());
  const Json root = tree.root();
  refuse_unread_json(root);
  if (root.find("defs")) return read_ldtk(std::move(text), std::move(tree), file, files);
  if (root.find("layerInstances")) {
    throw Error("this is one level of an LDtk project; name the .ldtk project, with " +
                Message::suggesting("level"));
  }
  if (!root.find("tilewidth") && !root.find("orientation")) {
    const std::vector<Json> layers = root.list("layers");
    if (root.find("ogmoVersion") || (!layers.empty() && layers.front().find("gridCellsX")))
      return read_ogmo(std::move(text), std::move(tree), file, files);
    if (root.find("mapWidth") && !layers.empty() && layers.front().find("tiles"))
      return read_sprite_fusion(std::move(text), std::move(tree), file, files);
    if (std::optional<ParsedFile> arrays =
            root.find("object") ? std::nullopt : read_arrays(text, file))
      return std::move(*arrays);
  }
  return read_tiled(std::move(text), file, files, cache);
}

/// Text that has no signature. `content` is all of it but the space around it.
ParsedFile read_plain(SharedText text, std::string_view content, const fs::path& file,
                      const SharedFiles& files) {
  const std::optional<Format> named = format_of_extension(file);
  if (named == Format::tiled_xml || named == Format::tiled_json || named == Format::ldtk) {
    throw Error("this is neither XML nor JSON",
                Place::in(text->view(), content.data() - text->view().data()));
  }
  if (!is_plain_cells(content)) {
    if (named == Format::godot) return read_godot(std::move(text), file, files);
    if (named == Format::jpeg || named == Format::bmp || named == Format::pgm ||
        named == Format::npy)
      throw Error("this is not what a " + to_name(file.extension()) +
                  " file holds, or its beginning is lost");
  }
  if (std::optional<ParsedFile> maze = read_pyamaze(text, file)) return std::move(*maze);
  if (looks_like_ros(content)) return read_ros(std::move(text), file, files);
  if (named == Format::array || looks_like_code(content)) {
    if (std::optional<ParsedFile> arrays = read_arrays(text, file)) return std::move(*arrays);
    if (content.starts_with("[[") || (named == Format::array && contains(content, "=")))
      throw no_array();
  }
  if (named == Format::ros && contains(content, ":")) return read_ros(std::move(text), file, files);
  if (named == Format::csv || looks_like_csv(content)) return read_csv(std::move(text), file);
  if (named == Format::moving_ai && content.starts_with('t'))
    return read_moving_ai(std::move(text), file);
  return read_text(std::move(text), file);
}

}  // namespace

std::optional<Format> format_of_extension(const fs::path& file) {
  constexpr auto extensions = std::to_array<std::pair<std::string_view, Format>>({
      {" .txt .xsb .sok .lay ", Format::text},
      {" .csv .tsv ", Format::csv},
      {" .png ", Format::png},
      {" .map ", Format::moving_ai},
      {" .tmx ", Format::tiled_xml},
      {" .tmj ", Format::tiled_json},
      {" .ldtk ", Format::ldtk},
      {" .tscn .escn ", Format::godot},
      {" .py .js .mjs .ts .c .h .cpp .hpp .cs .java .lua .gd .rs ", Format::array},
      {" .npy ", Format::npy},
      {" .jpg .jpeg ", Format::jpeg},
      {" .bmp ", Format::bmp},
      {" .pgm .pbm .ppm ", Format::pgm},
      {" .yaml .yml ", Format::ros},
  });
  const std::string extension = " " + to_lower(to_name(file.extension())) + " ";
  for (const auto& [names, format] : extensions) {
    if (contains(names, extension)) return format;
  }
  return std::nullopt;
}

ParsedFile parse_file(std::string bytes, const fs::path& file, const SharedFiles& files,
                      tiled::TilesetCache* cache) {
  if (image_kind(bytes)) return read_picture(std::move(bytes), file);
  if (bytes.starts_with("\x93NUMPY")) return read_npy(std::move(bytes), file);
  refuse_unread_format(bytes, file);
  auto text = std::make_shared<const Text>(std::move(bytes));
  const std::string_view content = trim(text->view());
  if (content.empty()) throw Error("the file is empty", {.line = 1, .column = 1});

  if (content.starts_with('<')) return read_tiled(std::move(text), file, files, cache);
  if (content.starts_with('{') && trim(content.substr(1)).starts_with('{')) {
    if (std::optional<ParsedFile> arrays = read_arrays(text, file)) return std::move(*arrays);
  }
  if (content.starts_with('{')) return read_json(std::move(text), file, files, cache);
  if (content.starts_with("type octile")) return read_moving_ai(std::move(text), file);
  if (content.starts_with("[gd_")) return read_godot(std::move(text), file, files);

  if (format_of_extension(file) == Format::png)
    throw Error("this is not a PNG image, or its beginning is lost");
  return read_plain(std::move(text), content, file, files);
}

}  // namespace gridtune
