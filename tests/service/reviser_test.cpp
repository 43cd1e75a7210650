// Whatever the studio's brushes do to a level, its file and its settings read back as that.
#include "service/reviser.hpp"

#include "gridtune/files.hpp"

#include "formats/describe_roles.hpp"
#include "formats/tiled_maps.hpp"
#include "service/settings_store.hpp"
#include "support/program.hpp"

namespace gridtune::test {
namespace {

using service::LoadedLevel;

bool holds(std::span<const Point> cells, Point cell) { return std::ranges::count(cells, cell) > 0; }

bool is_marked(const Level& level, Point cell) {
  return holds(level.starts(), cell) || holds(level.finishes(), cell) || holds(level.fires(), cell);
}

/// One touch of a brush, under the rules that the page's brushes keep.
void dab(Level& level, const Mask& held, Point cell, int tool) {
  const bool is_free = !is_marked(level, cell);
  const bool takes_marker = is_free && !level.is_wall(cell);
  std::vector<Point> fires(level.fires().begin(), level.fires().end());
  if (tool < 2 && is_free && !level.is_locked(cell) && !held.test(cell))
    level.set_wall(cell, tool == 0);
  if (tool == 2 && is_free) level.set_locked(cell);
  if (tool == 3 && is_free && !held.test(cell)) level.set_locked(cell, false);
  if (tool == 4 && takes_marker) level.set_starts({cell});
  if (tool == 5 && takes_marker) level.set_finishes({cell});
  if (tool == 6 && std::erase(fires, cell) == 0 && takes_marker) fires.push_back(cell);
  level.set_fires(fires);
}

/// The strokes gather around the markers and the locks, where the trouble is.
Level after_strokes(const Document& document, Dice& dice, int count) {
  Level level = document.level();
  const Mask held = service::held_cells(document);
  std::vector<Point> sore;
  for (int i = 0; i < level.width() * level.height(); ++i) {
    const Point cell{i % level.width(), i / level.width()};
    if (is_marked(level, cell) || level.is_locked(cell)) sore.push_back(cell);
  }
  for (int i = 0; i < 4 * count; ++i) {
    if (sore.empty() || dice.chance(40))
      sore.push_back({dice.roll(0, level.width() - 1), dice.roll(0, level.height() - 1)});
    const int last = static_cast<int>(sore.size()) - 1;
    dab(level, held, sore[dice.chance(50) ? last : dice.roll(0, last)], dice.roll(0, 6));
  }
  return level;
}

class Revising : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    std::filesystem::copy(GRIDTUNE_SOURCE_DIR "/examples", path("."),
                          std::filesystem::copy_options::recursive);
  }

  [[nodiscard]] LoadedLevel load(const std::string& file) const {
    return service::LevelOpener({}).open_all(to_name(path(file))).back().load({});
  }

  void expect_strokes_read_back(const std::string& file, const std::string& settings = "") {
    SCOPED_TRACE(file + " " + settings);
    const std::string toml = to_name(to_path(file).replace_filename("gridtune.toml"));
    if (!settings.empty() || !exists(path(toml))) put(toml, settings);
    const std::string level_before = get(file);
    const std::string toml_before = get(toml);
    const LoadedLevel original = load(file);
    service::Reviser reviser(original);
    for_all(60, 10, [&](Dice& dice, int size) {
      const Level edited = after_strokes(original.document, dice, size);
      SCOPED_TRACE(to_text(edited));
      const auto revision = reviser.revise(edited);
      service::SettingValues values = revision->level.settings.values;
      for (const std::string& name : service::role_settings()) values.try_emplace(name);
      put(file, revision->file.bytes);
      put(toml, with_level_settings(path(toml), toml_before, original.subject,
                                    service::level_values(values)));
      EXPECT_EQ(to_text(load(file).document.level()), to_text(edited)) << get(toml);
    });
    const auto untouched = reviser.revise(original.document.level());
    EXPECT_EQ(untouched->file.bytes, level_before);
    EXPECT_EQ(untouched->level.settings.values, original.settings.values);
    put(file, level_before);
    put(toml, toml_before);
  }
};

TEST_F(Revising, TheExamples) {
  for (const std::string file : {"vault.txt", "burning-house.txt", "keep/keep.tmx",
                                 "keep/cellars.ldtk", "village/cellar.tmx", "meadow/meadow.tmx"})
    expect_strokes_read_back(file);
}

TEST_F(Revising, EveryWayOfNamingMarkersAndLocks) {
  put("small.txt", "######\n#S._.#\n#.#X*#\n....F#\n######\n");
  for (const std::string settings :
       {"", "start = '2,1'", "finish = 'edge'", "lock = '0,0..3,3'\nunlock = '1,1..2,2'",
        "edit-only = '1,1..3,3'", "fire = '1,2..2,3'", "start = 'none'",
        "walls = ['value:#,X', '2,1..3,1']"})
    expect_strokes_read_back("small.txt", settings);

  put("joe.txt", "#####\n#J..F\n#.#..\n#####\n");
  expect_strokes_read_back("joe.txt", "glyphs = 'fire'");
  put("flat.csv", "1,1,1,1\n2,0,0,1\n1,0,1,3\n1,0,0,1\n");
  expect_strokes_read_back("flat.csv", "start = 'value:2'\nfinish = 'value:3'");
  ASSERT_EQ(run("convert small.txt small.png --no-config").exit, 0);
  expect_strokes_read_back("small.png", "#");
  ASSERT_EQ(run("convert small.txt small.csv --no-config").exit, 0);
  expect_strokes_read_back("small.csv", "#");
}

TEST_F(Revising, ALockedWallThatIsOpenedStaysLocked) {
  put("small.txt", "######\n#S._.#\n#.#X*#\n....F#\n######\n");
  put("gridtune.toml", "start = 'none'");
  const LoadedLevel original = load("small.txt");
  Level edited = original.document.level();
  edited.set_wall({3, 2}, false);
  edited.set_starts({{4, 1}});
  edited.set_finishes({{1, 1}});
  EXPECT_EQ(to_text(service::Reviser(original).revise(edited)->level.document.level()),
            to_text(edited));
}

TEST_F(Revising, ShapesAndTilesThatAreMarkers) {
  put("t.tsx", tileset);
  const std::string things =
      objects(R"(<object id="1" type="rock" x="0" y="0" width="32" height="32">
<ellipse/></object><object id="2" type="rock" x="32" y="16" width="16" height="16"/>)");
  put("shapes.tmx", tmx(layer("Ground", "1,1,1,1,1,1") + things));
  expect_strokes_read_back("shapes.tmx", "walls = 'object:rock'");
  put("tiles.tmx", tmx(layer("Ground", "3,1,2,1,1,2")));
  expect_strokes_read_back("tiles.tmx", "walls = 'property:collides'\nstart = 'layer:Ground=3'");
}

TEST_F(Revising, ANamedMarkerKeepsItsNameUntilItMoves) {
  const LoadedLevel keep = load("keep/keep.tmx");
  Level edited = keep.document.level();
  edited.set_finishes({{1, 1}});
  for (const Point cell : {Point{3, 3}, {4, 3}, {3, 4}, {4, 4}}) edited.set_locked(cell);
  edited.set_locked({12, 4}, false);
  const service::SettingValues values =
      service::Reviser(keep).revise(edited)->level.settings.values;
  EXPECT_THAT(values.at("start"), ElementsAre("object:Spawn"));
  EXPECT_THAT(values.at("finish"), ElementsAre("1,1"));
  EXPECT_THAT(values.at("lock"), ElementsAre("3,3..4,4"));
  EXPECT_THAT(values.at("unlock"), ElementsAre("12,4"));
}

TEST_F(Revising, AMarkerThatTheFileSpellsMovesInTheFile) {
  put("joe.txt", "1\n2 4\n#J.F\n#...\n");
  const LoadedLevel joe = load("joe.txt");
  Level edited = joe.document.level();
  edited.set_starts({{3, 1}});
  edited.set_wall({1, 0});
  edited.set_finishes({{2, 1}});
  const auto revision = service::Reviser(joe).revise(edited);
  EXPECT_EQ(revision->file.bytes, "1\n2 4\n##.F\n#..J\n");
  EXPECT_EQ(revision->level.settings.values, (service::SettingValues{{"finish", {"2,1"}}}));
}

TEST_F(Revising, WallsThatAreOnlyCoordinatesCannotBeAddedTo) {
  put("gridtune.toml", "walls = '2,1..3,1'");
  const LoadedLevel vault = load("vault.txt");
  Level edited = vault.document.level();
  edited.set_wall({4, 1});
  EXPECT_THAT(error_from([&] { return service::Reviser(vault).revise(edited); }),
              HasSubstr("would not read back"));
}

TEST_F(Revising, NoneOverrulesTheFileAndTheGuess) {
  EXPECT_THAT(run("convert vault.txt - --start none").out, Not(HasSubstr("S")));
  EXPECT_THAT(run("convert village/cellar.tmx -").out, HasSubstr("S"));
  EXPECT_THAT(run("convert village/cellar.tmx - --start none").out, Not(HasSubstr("S")));
  EXPECT_THAT(run("inspect keep/keep.tmx --walls none --json").out, HasSubstr("\"wall_cells\":0,"));
}

TEST(Rectangles, CoverJustTheCells) {
  for_all(100, 70, [](Dice& dice, int size) {
    Mask cells(size, dice.roll(1, 6));
    for (int i = 0; i < cells.width() * cells.height(); ++i)
      cells.set({i % size, i / size}, dice.chance(75));
    Mask covered(cells.width(), cells.height());
    for (const std::string& text : rectangles_covering(cells, {-3, 5})) {
      const Selector box = Selector::parse(text);
      for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) covered.set({x + 3, y - 5});
      }
    }
    EXPECT_TRUE(covered == cells);
  });
}

}  // namespace
}  // namespace gridtune::test
