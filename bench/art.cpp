// Learning a game's art.
#include <array>

#include <fmt/core.h>

#include "gridtune/repaint.hpp"

#include "harness.hpp"
#include "maps.hpp"

namespace gridtune::bench {
namespace {

namespace fs = std::filesystem;

/// A folder with each map so many times over. Its neighbours are the game's, for the tilesets.
fs::path repeated_maps(const fs::path& maps, int times) {
  const fs::path game = built(fmt::format("bench/art/{}", times));
  fs::create_directories(game / maps.filename());
  for (const fs::directory_entry& entry : fs::directory_iterator(maps.parent_path())) {
    if (entry.path().filename() != maps.filename())
      fs::create_symlink(fs::absolute(entry.path()), game / entry.path().filename());
  }
  for (const fs::path& map : disk_files()->list(maps, ".tmx")) {
    for (int copy = 0; copy < times; ++copy)
      fs::copy_file(map,
                    game / maps.filename() / fmt::format("{}-{}", copy, map.filename().string()));
  }
  return game / maps.filename();
}

/// The largest, so that the level's own share of the work is not flattered.
fs::path largest_map(const fs::path& maps) {
  return std::ranges::max(disk_files()->list(maps, ".tmx"), {},
                          [](const fs::path& map) { return fs::file_size(map); });
}

}  // namespace

void bench_art() {
  const std::optional<fs::path> maps = corpus(std::string(tuxemon_maps));
  if (!maps) return;
  fs::remove_all(built("bench/art"));
  constexpr std::array copies{1, 4, 16};
  std::vector<Action> learn;
  std::vector<double> megabytes;
  for (const int times : copies) {
    const fs::path map = largest_map(repeated_maps(*maps, times));
    const Document document = LevelFile(map).load(0, {.walls = {"object:collision"}});
    learn.emplace_back([document] { static_cast<void>(Repainter(document)); });
    megabytes.push_back(
        peak_megabytes({built("gridtune"), "edit", map, "-q", "--walls", "object:collision",
                        "--to-wall", "object:collision", "--repaint", "-o", "/dev/null"},
                       "/dev/null"));
  }
  const std::vector<double> times = time_side_by_side(learn);
  fs::remove_all(built("bench/art"));

  const std::size_t count = disk_files()->list(*maps, ".tmx").size();
  print_heading("Learning Tuxemon's art", {"Maps", "Time", "Against the first", "Memory"});
  for (std::size_t i = 0; i < copies.size(); ++i) {
    print_row({std::to_string(count * copies[i]), milliseconds(times[i]),
               ratio(times[i] / times[0]), fmt::format("{:.0f} MB", megabytes[i])});
  }
}

}  // namespace gridtune::bench
