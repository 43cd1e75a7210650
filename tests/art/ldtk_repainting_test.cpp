// LDtk projects through a Repainter. The rules themselves are tested in ldtk/.
#include "gridtune/repaint.hpp"
#include "gridtune/search.hpp"

#include "ldtk/projects.hpp"
#include "support/documents.hpp"
#include "support/program.hpp"

namespace gridtune::test {
namespace {

using LdtkRepainting = Documents;

const std::vector<std::string> ldtk_hook{"11111", "10101", "10101", "10001", "11111"};
const ReadOptions hook_options{.walls = {"layer:Walls"}, .start = {"1,1"}, .finish = {"3,1"}};

std::string drawn_by_rules(const std::vector<std::string>& rows) {
  return OpenedLevel(SmallProject{.rows = rows, .rules = {R"("tileRectsIds": [[5], [6]])"}}.text())
      .redraw_all()
      .bytes;
}

/// A project whose only art is a tile that was put by hand on each wall.
std::string drawn_by_hand(const std::vector<std::string>& rows) {
  SmallProject project{.rows = rows};
  const int width = static_cast<int>(rows[0].size());
  for (int i = 0; i < width * std::ssize(rows); ++i) {
    if (rows[i / width][i % width] == '0') continue;
    project.grid_tiles += (project.grid_tiles.empty() ? "" : ",") +
                          (R"({"px":[)" + std::to_string(i % width * 8)) + "," +
                          std::to_string(i / width * 8) + R"(],"src":[8,8],"f":0,"t":5,"d":[)" +
                          std::to_string(i) + "]}";
  }
  return project.text();
}

TEST_F(LdtkRepainting, ATunedLevelHasTheTilesThatItsRulesGive) {
  const Repainter repainter(load("p.ldtk", drawn_by_rules(ldtk_hook), hook_options));
  EXPECT_THAT(repainter.notes(), IsEmpty());
  const Rewrite rewrite = repainter.rewrite(repainter.tune({.length = 2}).edits);
  EXPECT_THAT(rewrite.warnings, IsEmpty());
  EXPECT_EQ(rewrite.bytes, drawn_by_rules({"11111", "10001", "10101", "10001", "11111"}));
}

TEST_F(LdtkRepainting, TilesThatWerePlacedByHandComeAndGo) {
  const std::string before = drawn_by_hand({"0000000", "0101010", "0000000", "0100000", "0000000"});
  const std::vector<Edit> edits{{{3, 1}, Tile::floor}, {{3, 3}, Tile::wall}};
  const Rewrite rewrite =
      Repainter(load("p.ldtk", before, {.walls = {"layer:Walls"}})).rewrite(edits);
  EXPECT_THAT(rewrite.warnings, IsEmpty());
  EXPECT_EQ(rewrite.bytes, drawn_by_hand({"0000000", "0100010", "0000000", "0101000", "0000000"}));
}

TEST(LdtkCorpus, EditingASampleGivesTheTilesOfDrawingItAfresh) {
  const auto corpus = find_corpus();
  if (!corpus) GTEST_SKIP() << "GRIDTUNE_CORPUS is not set";
  const auto project = *corpus / "data/ldtk/samples/Typical_TopDown_example.ldtk";
  const Document document = LevelFile(project).load(0, {.walls = {"layer:Collisions"}});
  const Repainter repainter(document);
  for_all(10, 1, [&](Dice& dice, int /*size*/) {
    const std::string bytes = repainter.rewrite(random_edits(document.level(), dice)).bytes;
    EXPECT_EQ(OpenedLevel(without_auto_tiles(bytes), project).redraw_all().bytes, bytes);
  });
}

}  // namespace
}  // namespace gridtune::test
