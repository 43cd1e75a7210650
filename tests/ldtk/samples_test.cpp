// LDtk's own sample projects hold what the editor drew, and so are the reference for the rules.
#include <fstream>
#include <iostream>
#include <sstream>

#include "ldtk/projects.hpp"

namespace gridtune::test {
namespace {

struct SampleCounts {
  int layers = 0;  ///< Those with tiles.
  std::size_t tiles = 0;
};

void expect_sample_redrawn(const std::filesystem::path& file, SampleCounts& counts) {
  std::ostringstream contents;
  contents << std::ifstream(file, std::ios::binary).rdbuf();
  const std::string bytes = contents.str();
  const JsonTree tree(bytes);
  const std::vector<Json> levels = levels_in(tree);
  for (std::size_t level = 0; level < levels.size(); ++level) {
    SCOPED_TRACE(to_name(file) + ", level " + std::to_string(level));
    if (!levels[level].find("layerInstances")) continue;
    EXPECT_THAT(OpenedLevel(bytes, file, level).redraw_all().warnings, IsEmpty());
    // Not EXPECT_EQ, which would print both files.
    EXPECT_TRUE(OpenedLevel(without_auto_tiles(bytes, level), file, level).redraw_all().bytes ==
                bytes);
    for (const Json& list : auto_tile_lists(levels[level])) {
      counts.layers += list.children().empty() ? 0 : 1;
      counts.tiles += list.children().size();
    }
  }
}

TEST(LdtkSamples, EmptiedAutoLayersComeBackByteForByte) {
  const auto corpus = find_corpus();
  if (!corpus) GTEST_SKIP() << "GRIDTUNE_CORPUS is not set";
  SampleCounts counts;
  for (const char* folder : {"games/ldtk-samples", "data/ldtk/samples"}) {
    for (const auto& entry : std::filesystem::directory_iterator(*corpus / folder)) {
      if (entry.path().extension() == ".ldtk") expect_sample_redrawn(entry.path(), counts);
    }
  }
  EXPECT_GT(counts.tiles, 0);
  std::cout << counts.tiles << " tiles on " << counts.layers << " layers\n";
}

}  // namespace
}  // namespace gridtune::test
