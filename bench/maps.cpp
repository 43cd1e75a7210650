#include "maps.hpp"

#include <algorithm>
#include <fstream>

#include "harness.hpp"

namespace gridtune::bench {

std::vector<Map> game_maps() {
  const auto folder = corpus("data/movingai");
  if (!folder) {
    scenes::Dice dice(1);
    return {{"generated cave", scenes::cave(512, 512, dice)},
            {"generated maze", scenes::maze(511, 511, 0, dice)},
            {"generated noise, 10%", scenes::noise(512, 512, 10, dice)},
            {"generated noise, 35%", scenes::noise(512, 512, 35, dice)},
            {"generated small cave", scenes::cave(64, 64, dice)}};
  }
  std::vector<Map> maps;
  for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
    if (entry.path().extension() != ".map") continue;
    Map& map = maps.emplace_back(Map{entry.path().stem().string(), {}});
    std::ifstream file(entry.path());
    std::string word;
    while (file >> word && word != "map") continue;
    while (file >> word) {
      for (char& glyph : word) glyph = glyph == '.' || glyph == 'G' || glyph == 'S' ? '.' : '#';
      map.rows.push_back(word);
    }
  }
  std::ranges::sort(maps, {}, &Map::name);
  return maps;
}

}  // namespace gridtune::bench
