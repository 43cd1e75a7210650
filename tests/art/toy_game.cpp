#include "art/toy_game.hpp"

#include <map>

#include "image/png.hpp"
#include "support/naive.hpp"
#include "support/xml.hpp"

namespace gridtune::test {
namespace {

/// The tileset's image, in which the parts of one picture lie together. M marks a wall.
constexpr std::string_view toy_sheet =
    ".:_w~#M*"
    "ABr s o "
    "ab <=> v"
    "! +     ";
constexpr int toy_columns = 8;
constexpr int toy_pixels = 4;
const std::array<std::string, 4> toy_layers{"Ground", "Things", "Above", "Collision"};

/// A tile for each layer.
const std::map<char, std::string_view> toy_stacks{
    {'.', ".   "}, {':', ":   "}, {'_', "_   "}, {'w', "w   "}, {'~', "~  M"}, {'#', "#  M"},
    {'*', ".*  "}, {'+', "~+  "}, {'r', ".r M"}, {'s', ".s M"}, {'o', "_o M"}, {'!', ".! M"},
    {'v', ".v M"}, {'x', ".  M"}, {'A', ". A "}, {'B', ". B "}, {'a', ".a M"}, {'b', ".b M"},
    {'<', ".< M"}, {'=', ".= M"}, {'>', ".> M"}, {'S', ".   "}, {'F', ".   "}};

const std::array<Rows, 3> toy_examples{{{"################",  //
                                         "#..r...AB..s...#",  //
                                         "#.*....ab....r.#",  //
                                         "#.<===>...AB...#",  //
                                         "#....r..!.ab.*.#",  //
                                         "#::::::::::::::#",  //
                                         "#..s....*...v..#",  //
                                         "#~~~~+~~~~~+~~~#",  //
                                         "#..r.......<=>.#",  //
                                         "################"},
                                        {"################",  //
                                         "#.AB..<>..r..*.#",  //
                                         "#.ab.s.....v...#",  //
                                         "#....*..<====>.#",  //
                                         "#.!..r.......!.#",  //
                                         "#...wwww..AB...#",  //
                                         "#.s.wwww..ab.s.#",  //
                                         "#...wwww.......#",  //
                                         "#.v......r..!..#",  //
                                         "################"},
                                        {"################",  //
                                         "#______..AB..r.#",  //
                                         "#_o__o_..ab....#",  //
                                         "#______.*...s..#",  //
                                         "#__o___........#",  //
                                         "#______.<==>.v.#",  //
                                         "#~~+~~~~~~~~~~~#",  //
                                         "#~~+~~~~~~~~~~~#",  //
                                         "#.*...r....s...#",  //
                                         "################"}}};

std::string toy_image() {
  constexpr Rgba blue = 0x2040E0FF;
  constexpr Rgba green = 0x40A040FF;
  Bitmap image(toy_columns * toy_pixels, std::ssize(toy_sheet) / toy_columns * toy_pixels);
  for (int i = 0; i < std::ssize(image.values()); ++i) {
    const char glyph =
        toy_sheet[i / image.width() / toy_pixels * toy_columns + i % image.width() / toy_pixels];
    image.values()[i] = (glyph == 'w' || glyph == '~' ? blue : green) + (glyph << 24);
  }
  return encode_png_with_alpha(image);
}

}  // namespace

int toy_gid(char glyph) { return glyph == ' ' ? 0 : static_cast<int>(toy_sheet.find(glyph)) + 1; }

std::string toy_map(const Rows& plan) {
  const std::string size = " width=\"" + std::to_string(plan[0].size()) + "\" height=\"" +
                           std::to_string(plan.size()) + "\"";
  std::string map = R"(<map orientation="orthogonal" tilewidth="4" tileheight="4")" + size +
                    ">\n<tileset firstgid=\"1\" source=\"toy.tsx\"/>\n";
  for (std::size_t layer = 0; layer < toy_layers.size(); ++layer) {
    map += "<layer name=\"" + toy_layers[layer] + "\"" + size +
           (toy_layers[layer] == "Collision" ? R"( visible="0")" : "") + "><data encoding=\"csv\">";
    for (const std::string& row : plan) {
      map += '\n';
      for (const char glyph : row)
        map += std::to_string(toy_gid(toy_stacks.at(glyph)[layer])) + ",";
    }
    map.back() = '\n';
    map += "</data></layer>\n";
  }
  map += "<objectgroup name=\"Objects\">\n";
  for (const auto& [glyph, name] : {std::pair{"!", "sign"}, {"S", "Start"}, {"F", "Finish"}}) {
    for (const auto [x, y] : naive::find(plan, glyph)) {
      map += "<object name=\"" + std::string(name) + "\" x=\"" + std::to_string(x * toy_pixels) +
             "\" y=\"" + std::to_string(y * toy_pixels) + "\" width=\"4\" height=\"4\"/>\n";
    }
  }
  return map + "</objectgroup>\n</map>\n";
}

Rows plan_in(const std::string& map) {
  const Xml root = Xml::parse(map);
  const int width = root.integer("width");
  std::vector<std::string> stacks(std::size_t{1} * width * root.integer("height"));
  for (const Xml& data : root.all("data")) {
    std::istringstream gids(replace_all(data.text, ",", " "));
    for (std::string& stack : stacks) {
      int gid = 0;
      gids >> gid;
      stack += gid == 0 ? ' ' : toy_sheet.at(gid - 1);
    }
  }
  Rows plan(stacks.size() / width);
  for (std::size_t i = 0; i < stacks.size(); ++i) {
    const auto found =
        std::ranges::find(toy_stacks, stacks[i], [](auto each) { return each.second; });
    plan[i / width] += found == toy_stacks.end() ? '?' : found->first;
  }
  for (const Xml& object : root.all("object")) {
    const char initial = object["name"][0];
    char& glyph = plan[object.integer("y") / toy_pixels][object.integer("x") / toy_pixels];
    if (initial != 's' && glyph == '.') glyph = initial;
  }
  return plan;
}

void ToyGame::SetUp() {
  Program::SetUp();
  put("toy.png", toy_image());
  put("toy.tsx", R"(<tileset name="Toy" tilewidth="4" tileheight="4" tilecount="32" columns="8">
<image source="toy.png" width="32" height="16"/>
<tile id=")" + std::to_string(toy_gid('v') - 1) +
                     R"("><properties><property name="enter" value="up"/></properties></tile>
</tileset>)");
  for (std::size_t i = 0; i < toy_examples.size(); ++i)
    put("example" + std::to_string(i) + ".tmx", toy_map(toy_examples[i]));
}

Document ToyGame::level(const Rows& plan, ReadOptions options) {
  return level_from(toy_map(plan), std::move(options));
}

Document ToyGame::level_from(const std::string& map, ReadOptions options) {
  if (options.walls.empty()) options.walls = {"layer:Collision"};
  return LevelFile(put("level.tmx", map)).load(0, options);
}

Rows ToyGame::flipped(const Rows& plan, const std::vector<Point>& cells,
                      const ReadOptions& options) {
  const Document document = level(plan, options);
  const Rewrite rewrite = Repainter(document).rewrite(flips_of(document.level(), cells));
  Rows rows = plan_in(rewrite.bytes);
  rows.insert(rows.end(), rewrite.warnings.begin(), rewrite.warnings.end());
  return rows;
}

std::vector<Edit> flips_of(const Level& level, const std::vector<Point>& cells) {
  std::vector<Edit> edits;
  edits.reserve(cells.size());
  for (const Point cell : cells)
    edits.push_back({cell, level.is_wall(cell) ? Tile::floor : Tile::wall});
  return edits;
}

std::string text_of(const std::vector<Message>& notes) {
  std::string all;
  for (const Message& note : notes) all += note.text() + "\n";
  return all;
}

}  // namespace gridtune::test
