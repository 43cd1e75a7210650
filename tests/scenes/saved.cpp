#include "scenes/saved.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ranges>

#include <jpeglib.h>

namespace gridtune::scenes {
namespace {

using std::to_string;

std::string bytes_of(std::initializer_list<int> numbers, int size) {
  std::string bytes;
  for (const int number : numbers) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> 8 * i);
  }
  return bytes;
}

/// Leaves out the cells for which `item` gives nothing.
std::string listed(const Rows& rows, const std::string& between,
                   const std::function<std::string(int x, int y, bool is_wall)>& item) {
  std::string list;
  for (int y = 0; y < height_of(rows); ++y) {
    for (int x = 0; x < width_of(rows); ++x) {
      const std::string text = item(x, y, rows[y][x] == '#');
      list += (list.empty() || text.empty() ? "" : between) + text;
    }
  }
  return list;
}

std::string as_pandas(const Rows& rows) {
  std::string text;
  for (int x = 0; x < width_of(rows); ++x) text += "," + to_string(x);
  for (int y = 0; y < height_of(rows); ++y)
    text += "\n" + to_string(y) + "," + spelt({rows[y]}, "1.0", "0.0", ",");
  return text + "\n";
}

std::string as_npy(const Rows& rows) {
  std::string header = "{'descr': '<i2', 'fortran_order': False, 'shape': (" +
                       to_string(rows.size()) + ", " + to_string(width_of(rows)) + "), }";
  header.resize(117, ' ');
  return "\x93NUMPY" + bytes_of({1, 118}, 2) + header + "\n" +
         spelt(rows, bytes_of({1}, 2), bytes_of({0}, 2), "", "");
}

std::string as_pgm(const Rows& rows) {
  return "P5\n# a map\n" + to_string(width_of(rows)) + " " + to_string(rows.size()) + "\n255\n" +
         spelt(rows, {'\0'}, "\xFE", "", "");
}

std::string as_bmp(const Rows& rows) {
  std::string pixels;
  for (const std::string& row : std::views::reverse(rows)) {
    pixels += spelt({row}, "\1\2\3", "\xF0\xF1\xF2");
    pixels.resize((pixels.size() + 3) / 4 * 4);
  }
  const int size = static_cast<int>(pixels.size());
  return "BM" +
         bytes_of({54 + size, 0, 54, 40, width_of(rows), height_of(rows), 0x18'0001, 0, size, 0, 0,
                   0, 0},
                  4) +
         pixels;
}

std::string as_godot_3(const Rows& rows) {
  const auto record = [](int x, int y, bool is_wall) {
    return to_string(y << 16 | x) + (is_wall ? ", 7, 0" : ", 2, 0");
  };
  return R"([gd_scene load_steps=3 format=2]

[sub_resource type="RectangleShape2D" id=1]

[sub_resource type="TileSet" id=2]
2/name = "grass"
2/shapes = [  ]
7/name = "rock"
7/shapes = [ {
"autotile_coord": Vector2( 0, 0 ),
"shape": SubResource( 1 )
} ]

[node name="Map" type="TileMap"]
tile_set = SubResource( 2 )
format = 1
tile_data = PoolIntArray( )" +
         listed(rows, ", ", record) + " )\n";
}

std::string base64_of(const std::string& bytes) {
  const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const int pair = (bytes[bit / 8] & 0xFF) << 8 | (bytes[bit / 8 + 1] & 0xFF);
    text += digits[pair >> (10 - bit % 8) & 0x3F];
  }
  return text.append((4 - text.size() % 4) % 4, '=');
}

std::string as_godot_4(const Rows& rows) {
  const auto record = [](int x, int y, bool is_wall) {
    return bytes_of({x, y, 3, is_wall ? 1 : 0, 0, 0}, 2);
  };
  return R"tscn([gd_scene format=4]

[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0 = 0
1:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8)

[sub_resource type="TileSet" id="set"]
sources/3 = SubResource("atlas")

[node name="Map" type="TileMapLayer"]
tile_set = SubResource("set")
tile_map_data = PackedByteArray(")tscn" +
         base64_of(bytes_of({0}, 2) + listed(rows, "", record)) + "\")\n";
}

std::string as_ogmo(const Rows& rows, const std::string& cells) {
  return R"({"ogmoVersion": "3.4.0", "width": 8, "height": 8, "layers": [{"name": "solids", )"
         R"("gridCellWidth": 8, "gridCellHeight": 8, "gridCellsX": )" +
         to_string(width_of(rows)) + R"(, "gridCellsY": )" + to_string(rows.size()) + ", " + cells +
         "}]}\n";
}

std::string as_sprite_fusion(const Rows& rows) {
  const auto tile = [](int x, int y, bool is_wall) {
    return is_wall ? R"({"id":"0","x":)" + to_string(x) + R"(,"y":)" + to_string(y) + "}" : "";
  };
  return R"({"tileSize":8,"mapWidth":)" + to_string(width_of(rows)) + R"(,"mapHeight":)" +
         to_string(rows.size()) + R"(,"layers":[{"name":"Rock","tiles":[)" +
         listed(rows, ",", tile) + R"(],"collider":true}]})" + "\n";
}

std::string as_plus_and_minus(const Rows& lattice) {
  return listed(lattice, "", [&](int x, int y, bool is_wall) {
    const char* const slot = y % 2 == 0   ? (is_wall ? "--" : "  ")
                             : x % 2 == 1 ? "  "
                             : is_wall    ? "|"
                                          : " ";
    return std::string(x % 2 == 0 && y % 2 == 0 ? "+" : slot) +
           (x + 1 == width_of(lattice) ? "\n" : "");
  });
}

std::string as_pyamaze(const Rows& lattice) {
  return "  cell  ,E,W,N,S\n" +
         listed(lattice, "", [&](int x, int y, bool /*is_wall*/) -> std::string {
           if (x % 2 == 0 || y % 2 == 0) return "";
           const std::string sides{lattice[y][x + 1], lattice[y][x - 1], lattice[y - 1][x],
                                   lattice[y + 1][x]};
           return "\"(" + to_string(y / 2 + 1) + ", " + to_string(x / 2 + 1) + ")\"," +
                  spelt({sides}, "0", "1", ",") + "\n";
         });
}

}  // namespace

std::string spelt(const Rows& rows, const std::string& wall, const std::string& floor,
                  const std::string& between_cells, const std::string& between_rows) {
  std::string text;
  for (const std::string& row : rows) {
    if (&row != rows.data()) text += between_rows;
    for (const char& cell : row)
      text.append(&cell == row.data() ? "" : between_cells).append(cell == '#' ? wall : floor);
  }
  return text;
}

Rows with_lines(const Rows& lattice, int thickness, int corridor, int margin) {
  Rows pixels;
  for (int y = 0; y < height_of(lattice); ++y) {
    std::string row(margin, '.');
    for (int x = 0; x < width_of(lattice); ++x)
      row.append(x % 2 == 0 ? thickness : corridor, lattice[y][x]);
    pixels.insert(pixels.end(), y % 2 == 0 ? thickness : corridor, row.append(margin, '.'));
  }
  const std::string blank(pixels.front().size(), '.');
  pixels.insert(pixels.begin(), margin, blank);
  pixels.insert(pixels.end(), margin, blank);
  return pixels;
}

std::string as_jpeg(const Rows& rows, int scale) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  // Enough that libjpeg allocates nothing, which on Windows would be on a heap of its own.
  std::string bytes(std::size_t{2} * (scale * width_of(rows) + 64) * (scale * height_of(rows) + 64),
                    '\0');
  auto* buffer = reinterpret_cast<unsigned char*>(bytes.data());
  unsigned long size = bytes.size();  // NOLINT(google-runtime-int): libjpeg's own type.
  jpeg_mem_dest(&jpeg, &buffer, &size);
  jpeg.image_width = scale * width_of(rows);
  jpeg.image_height = scale * height_of(rows);
  jpeg.input_components = 1;
  jpeg.in_color_space = JCS_GRAYSCALE;
  jpeg_set_defaults(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  for (int y = 0; y < scale * height_of(rows); ++y) {
    std::string row =
        spelt({rows[y / scale]}, std::string(scale, '\0'), std::string(scale, '\xFF'));
    auto* samples = reinterpret_cast<JSAMPLE*>(row.data());
    jpeg_write_scanlines(&jpeg, &samples, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  bytes.resize(size);
  return bytes;
}

const std::vector<SavedAs>& every_format() {
  using R = const Rows&;
  static const std::vector<SavedAs> formats{
      {"spaces.txt", [](R rows) { return spelt(rows, "#", " ") + "\n"; }},
      {"blocks.txt", [](R rows) { return "The cellar\n" + spelt(rows, "█", "·") + "\n"; }},
      {"letters.txt", [](R rows) { return spelt(rows, "T", "g") + "\n"; }, {"value:T"}},
      {"digits.txt", [](R rows) { return spelt(rows, "1", "0") + "\n"; }},
      {"spaced.txt", [](R rows) { return spelt(rows, "12", "0", " ") + "\n"; }},
      {"blank.csv", [](R rows) { return spelt(rows, "x", "", ",") + "\n"; }},
      {"pandas.csv", as_pandas},
      {"rows.json",
       [](R rows) {
         return R"({"at": [1, 1], "map": [[)" + spelt(rows, "true", "false", ",", "],[") + "]]}\n";
       }},
      {"strings.py",
       [](R rows) {
         return "# It's big.\nMAP = [\n  '" + spelt(rows, "W", " ", "", "',\n  '") + "',\n]\n";
       }},
      {"flat.h",
       [](R rows) {
         return "int map[2 * 3] = {\n" + spelt(rows, "0x1F", "0x00", ", ", ", // 9\n") + "\n};\n";
       }},
      {"joined.c",
       [](R rows) {
         return "char *map =\n  \"" + spelt(rows, "#", ".", "", "\\n\"\n  \"") + "\";\n";
       }},
      {"sized.json",
       [](R rows) {
         return R"({"data": [)" + spelt(rows, "1", "0", ",", ",") + R"(], "height": )" +
                std::to_string(rows.size()) + R"(, "width": )" + std::to_string(rows[0].size()) +
                "}\n";
       }},
      {"printed.txt", [](R rows) { return "[[" + spelt(rows, "1.", "0.", " ", "]\n [") + "]]\n"; }},
      {"grid.npy", as_npy},
      {"binary.pgm", as_pgm},
      {"text.pgm",
       [](R rows) {
         return "P2 " + to_string(width_of(rows)) + " " + to_string(rows.size()) + " 9\n" +
                spelt(rows, "0", "9", " ") + "\n";
       }},
      {"colour.bmp", as_bmp},
      {"godot3.tscn", as_godot_3},
      {"godot4.tscn", as_godot_4},
      {"ogmo-grid.json",
       [](R rows) {
         return as_ogmo(rows,
                        R"("grid2D": [[)" + spelt(rows, R"("1")", R"("0")", ", ", "], [") + "]]");
       }},
      {"ogmo-tiles.json",
       [](R rows) {
         return as_ogmo(rows, R"("tileset": "t", "dataCoords": [)" +
                                  spelt(rows, "[2, 1]", "[0, 0]", ", ", ", ") + "]");
       },
       {"layer:solids=2:1"}},
      {.file = "fusion.json", .write = as_sprite_fusion, .keeps_order = false},
      {"lines.txt", as_plus_and_minus, {}, true},
      {"lines.pgm", [](R rows) { return as_pgm(with_lines(rows, 1, 2, 1)); }, {}, true},
      {"pyamaze.csv", as_pyamaze, {}, true},
  };
  return formats;
}

const SavedAs& saved_as(const std::string& file) {
  return every_format().at(std::ranges::find(every_format(), file, &SavedAs::file) -
                           every_format().begin());
}

}  // namespace gridtune::scenes
