// Tells formats apart. What a file begins with outranks its extension, which people change.
#include <array>
#include <utility>

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "formats/readers.hpp"

namespace gridtune {
namespace {

bool looks_like_csv(std::string_view text) {
  const std::string_view last_row = trim(text.substr(text.find_last_of("\r\n") + 1));
  return last_row.find_first_of(",;\t") != std::string_view::npos;
}

ParsedFile read_json(SharedText text, const std::filesystem::path& file, const SharedFiles& files,
                     tiled::TilesetCache* cache) {
  JsonTree tree(text->view());
  const Json root = tree.root();
  if (root.find("defs")) return read_ldtk(std::move(text), std::move(tree), file, files);
  if (root.find("layerInstances")) {
    throw Error("this is one level of an LDtk project; name the .ldtk project, with " +
                Message::suggesting("level"));
  }
  return read_tiled(std::move(text), file, files, cache);
}

}  // namespace

std::optional<Format> format_of_extension(const std::filesystem::path& file) {
  constexpr std::array<std::pair<std::string_view, Format>, 8> extensions{
      {{".txt", Format::text},
       {".csv", Format::csv},
       {".tsv", Format::csv},
       {".png", Format::png},
       {".map", Format::moving_ai},
       {".tmx", Format::tiled_xml},
       {".tmj", Format::tiled_json},
       {".ldtk", Format::ldtk}}};
  const std::string extension = to_lower(file.extension().string());
  for (const auto& [name, format] : extensions) {
    if (extension == name) return format;
  }
  return std::nullopt;
}

ParsedFile parse_file(std::string bytes, const std::filesystem::path& file,
                      const SharedFiles& files, tiled::TilesetCache* cache) {
  if (bytes.starts_with("\x89PNG")) return read_png(std::move(bytes), file);
  auto text = std::make_shared<const Text>(std::move(bytes));
  const std::string_view content = trim(text->view());
  if (content.empty()) throw Error("the file is empty", {.line = 1, .column = 1});

  if (content.starts_with('<')) return read_tiled(std::move(text), file, files, cache);
  if (content.starts_with('{')) return read_json(std::move(text), file, files, cache);
  if (content.starts_with("type octile")) return read_moving_ai(std::move(text), file);

  const std::optional<Format> named = format_of_extension(file);
  if (named == Format::png) throw Error("this is not a PNG image, or its beginning is lost");
  if (named == Format::tiled_xml || named == Format::tiled_json || named == Format::ldtk) {
    throw Error("this is neither XML nor JSON",
                Place::in(text->view(), content.data() - text->view().data()));
  }
  if (named == Format::csv || looks_like_csv(content)) return read_csv(std::move(text), file);
  if (named == Format::moving_ai && content.starts_with('t'))
    return read_moving_ai(std::move(text), file);
  return read_text(std::move(text), file);
}

}  // namespace gridtune
