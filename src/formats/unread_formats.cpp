#include "formats/unread_formats.hpp"

#include <array>

#include "base/file_names.hpp"
#include "base/strings.hpp"

namespace gridtune {
namespace {

using namespace std::string_view_literals;

struct Unread {
  std::string_view name;
  std::string_view advice;
};

constexpr std::string_view as_png = "export it as a PNG";
constexpr std::string_view as_csv = "save the sheet as CSV";
constexpr std::string_view as_grid = "export its tiles as CSV, JSON or a Tiled map";

struct Signature {
  std::size_t at = 0;
  std::string_view magic;
  Unread format;
  /// Where the magic alone says too little, a name inside the file, or else its extension.
  std::string_view inside{};
  std::string_view extension{};
};

constexpr std::string_view zip = "PK\x03\x04";
constexpr Unread godot_binary{"a binary Godot scene or resource", "save it as .tscn or .tres"};

constexpr auto signatures = std::to_array<Signature>({
    {0, "RSRC", godot_binary, "\0"sv},
    {0, "RSCC", godot_binary, "\0"sv},
    {4, "\xE0\xA5", {"an Aseprite file", as_png}, "\0"sv},
    {0, zip, {"an Excel workbook (xlsx)", as_csv}, "xl/workbook", ".xlsx"},
    {0, zip, {"an OpenDocument spreadsheet (ods)", as_csv}, "opendocument.spreadsheet", ".ods"},
    {0, zip, {"a NumPy archive (npz)", "save one array with numpy.save"}, ".npy", ".npz"},
    {0, zip, {"a ZIP archive", "unpack it"}},
    {0, "\x1F\x8B", {"a gzip archive", "unpack it"}},
    {0, "\xD0\xCF\x11\xE0", {"an old Office file, such as an Excel workbook (xls)", as_csv}},
    {0, "GIF87a", {"a GIF image", as_png}},
    {0, "GIF89a", {"a GIF image", as_png}},
    {8, "WEBPVP8", {"a WebP image", as_png}},
    {0, "II*\0"sv, {"a TIFF image", as_png}},
    {0, "MM\0*"sv, {"a TIFF image", as_png}},
    {0, "8BPS\0"sv, {"a Photoshop file", as_png}},
    {0, "gimp xcf", {"a GIMP file", as_png}},
    {0, "%PDF-", {"a PDF", as_png}},
    {0, "<svg", {"an SVG drawing", as_png}},
    {0, "<?xml", {"an SVG drawing", as_png}, "<svg", ".svg"},
    {0, "\x89HDF", {"an HDF5 file", "save one array with numpy.save"}},
    {0, "MATLAB ", {"a MATLAB file", "write the matrix as CSV"}, "MAT-file"},
    {0, "\x80", {"a Python pickle", "save one array with numpy.save"}, "numpy", ".pkl"},
    {0, "%YAML 1.1", {"a Unity scene or asset", as_grid}, "tag:unity3d.com", ".unity"},
    {0, "{", {"a GameMaker room", as_grid}, "\"GMRoom\"", ".yy"},
    {0, "<?xml", {"a Sokoban collection in XML", "save it as XSB"}, "<SokobanLevels"},
    {0, "pico-8 cartridge", {"a PICO-8 cartridge", as_grid}},
});

/// By two keys that it has at the top.
struct JsonShape {
  std::string_view key;
  std::string_view other_key;
  Unread format;
};

constexpr auto json_shapes = std::to_array<JsonShape>({
    {"ogmoVersion", "levelPaths", {"an Ogmo project", "name one of its levels"}},
    {"spriteSheets", "layers", {"a saved Sprite Fusion project", "export it as JSON"}},
    {"tilesetId", "events", {"an RPG Maker map", as_grid}},
    {"maps", "onlyShowAdjacentMaps", {"a Tiled world", "name one of its maps"}},
});

[[noreturn]] void refuse(const Unread& format) {
  throw Error("this is " + std::string(format.name) + ", which is not read; " +
              std::string(format.advice));
}

}  // namespace

void refuse_unread_format(std::string_view bytes, const std::filesystem::path& file) {
  // XML names its root soon, and may hold anything later.
  constexpr std::size_t xml_prologue = 400;
  for (const auto& [at, magic, format, inside, extension] : signatures) {
    if (bytes.size() < at || !bytes.substr(at).starts_with(magic)) continue;
    if (contains(magic == "<?xml" ? bytes.substr(0, xml_prologue) : bytes, inside) ||
        (!extension.empty() && to_lower(to_name(file.extension())) == extension))
      refuse(format);
  }
}

void refuse_unread_json(const Json& root) {
  for (const auto& [key, other_key, format] : json_shapes) {
    if (root.find(key) && root.find(other_key)) refuse(format);
  }
}

}  // namespace gridtune
