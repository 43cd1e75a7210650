// Mazes whose walls lie between rooms, against the same mazes as cells.
#include "gridtune/escape.hpp"
#include "gridtune/render.hpp"
#include "gridtune/search.hpp"

#include "scenes/saved.hpp"
#include "support/documents.hpp"
#include "support/naive.hpp"
#include "support/program.hpp"

namespace gridtune::test {
namespace {

const std::string two_by_three = "+  +--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+  +\n";

class ThinWalls : public Documents {
 protected:
  static std::string picture_of(const Rows& pixels) {
    return scenes::saved_as("binary.pgm").write(pixels);
  }

  [[nodiscard]] std::string lattice_in(const std::string& bytes) const {
    return export_level(
        load("a", bytes, {.start = {"none"}, .finish = {"none"}, .thin_walls = true}).level(),
        Format::text);
  }

  /// As it is, and scaled by 1.3, so that the pitch is no whole number of pixels.
  void expect_to_read(const Rows& lattice, const Rows& pixels) const {
    EXPECT_EQ(lattice_in(picture_of(pixels)), scenes::join(lattice));
    Rows scaled((pixels.size() * 13 + 9) / 10, std::string((pixels[0].size() * 13 + 9) / 10, '.'));
    for (std::size_t y = 0; y < scaled.size(); ++y) {
      for (std::size_t x = 0; x < scaled[y].size(); ++x)
        scaled[y][x] = pixels[y * 10 / 13][x * 10 / 13];
    }
    EXPECT_EQ(lattice_in(picture_of(scaled)), scenes::join(lattice));
  }

  /// From its first room to its last. Those are marked in `lattice` too.
  [[nodiscard]] Level rooms_of(Rows& lattice, MovementOptions movement = {}) const {
    const Point last{static_cast<int>(lattice[0].size()) / 2 - 1,
                     static_cast<int>(lattice.size()) / 2 - 1};
    const std::string text = scenes::saved_as("lines.txt").write(lattice);
    lattice[1][1] = 'S';
    lattice[2 * last.y + 1][2 * last.x + 1] = 'F';
    return load("a", text,
                {.start = {"0,0"},
                 .finish = {to_string(last)},
                 .movement = std::move(movement),
                 .thin_walls = true})
        .level();
  }

  /// With the rooms and the posts locked, which leaves the walls between rooms.
  static Rows only_slots(Rows lattice) {
    for (std::size_t y = 0; y < lattice.size(); ++y) {
      for (std::size_t x = y % 2; x < lattice[y].size(); x += 2)
        lattice[y][x] = lattice[y][x] == '#' ? 'X' : lattice[y][x] == '.' ? '_' : lattice[y][x];
    }
    return lattice;
  }
};

TEST_F(ThinWalls, TheMarginAndThePitchAreFound) {
  for_all(60, 8, [&](Dice& dice, int size) {
    Rows lattice =
        scenes::maze(2 * dice.roll(3, 3 + size) + 1, 2 * dice.roll(3, 3 + size) + 1, 10, dice);
    lattice[0][1] = '.';
    expect_to_read(lattice,
                   scenes::with_lines(lattice, dice.roll(1, 4), dice.roll(2, 12), dice.roll(0, 9)));
  });
}

TEST_F(ThinWalls, ALoneWallIsFoundWhereverScalingPutsIt) {
  const Rows lattice{"#.###################", "#.......#...........#", "#######.#.#########.#",
                     "#.#...#.#.#.........#", "#.#.#.#.#.#.#.#.###.#", "#...#...#.......#.#.#",
                     "#.#############.#.#.#", "#...............#...#", "#####################"};
  for (int margin = 0; margin < 10; ++margin)
    expect_to_read(lattice, scenes::with_lines(lattice, 1, 4, margin));
}

TEST_F(ThinWalls, ADoorNarrowerThanTheWallsIsSeen) {
  const Rows lattice{"#.#####", "#.....#", "#####.#", "#.....#", "#.#####", "#.....#", "#######"};
  for (const int thickness : {3, 4})
    expect_to_read(lattice, scenes::with_lines(lattice, thickness, 2, 4));
}

TEST_F(ThinWalls, ALineWithNoWallOnItIsStillCounted) {
  const Rows winding{"#########", "#.......#", "#######.#", "#.......#",
                     "#.#######", "#.......#", "#########"};
  EXPECT_EQ(lattice_in(picture_of(scenes::with_lines(winding, 2, 9, 5))), scenes::join(winding));
  EXPECT_EQ(lattice_in("┌───┬───┐\n│   │   │\n│   ╵   │\n│       │\n└───────┘\n"),
            "#####\n#.#.#\n#.#.#\n#...#\n#####\n");
  const Rows only_posts{"#######", "#.....#", "#.#.#.#", "#.....#", "#######"};
  EXPECT_EQ(lattice_in(picture_of(scenes::with_lines(only_posts, 2, 9, 5))),
            scenes::join(only_posts));
}

TEST_F(ThinWalls, AFrameIsNoWallAndAnyGlyphMayBeAPost) {
  Dice dice(4);
  const Rows lattice = scenes::maze(13, 11, 0, dice);
  Rows framed = scenes::with_lines(lattice, 2, 10, 19);
  for (std::string& row : framed) row.front() = row.back() = '#';
  framed.front() = framed.back() = std::string(framed[0].size(), '#');
  EXPECT_EQ(lattice_in(picture_of(framed)), scenes::join(lattice));
  EXPECT_EQ(lattice_in(replace_all(two_by_three, "+", "o")), lattice_in(two_by_three));
  EXPECT_TRUE(load("a", replace_all(two_by_three, "|     |  |", "|  k  |  |"), {.thin_walls = true})
                  .level()
                  .is_locked({0, 1}));
}

TEST_F(ThinWalls, WhatIsNoMazeIsRefusedAndWhatIsOneGetsANote) {
  Dice dice(2);
  const Rows lattice = scenes::maze(13, 9, 0, dice);
  EXPECT_THAT(refusal("a", picture_of(scenes::cave(60, 40, dice)), {.thin_walls = true}),
              HasSubstr("there is no maze here"));
  EXPECT_THAT(refusal("a", scenes::saved_as("godot4.tscn").write(lattice), {.thin_walls = true}),
              HasSubstr("not for an editor's levels"));
  EXPECT_THAT(load("a", picture_of(scenes::with_lines(lattice, 2, 6, 4))).notes(),
              ElementsAre(HasSubstr("a maze of 6x4 rooms, and a route may go round")));
  EXPECT_THAT(load("a", picture_of(scenes::with_lines(lattice, 5, 5, 0))).notes(),
              ElementsAre(HasSubstr("cell-size = ")));
  EXPECT_THAT(load("a", picture_of(lattice)).notes(), IsEmpty());
  EXPECT_THAT(load("a", picture_of(scenes::cave(60, 40, dice))).notes(), IsEmpty());
}

TEST_F(ThinWalls, TheMarkersAreLettersOrElseTheTwoOpenings) {
  const auto ends = [&](const std::string& text, ReadOptions options = {}) {
    options.thin_walls = true;
    const Level level = load("a", text, options).level();
    return std::vector{level.starts().front(), level.finishes().front()};
  };
  EXPECT_THAT(ends(two_by_three), ElementsAre(Point{0, 0}, Point{2, 1}));
  EXPECT_THAT(ends(two_by_three, {.start = {"edge:bottom"}, .finish = {"edge:top"}}),
              ElementsAre(Point{2, 1}, Point{0, 0}));
  EXPECT_THAT(ends(replace_all(two_by_three, "|  |     |", "|  | E  S|")),
              ElementsAre(Point{2, 0}, Point{1, 0}));
  EXPECT_EQ(refusal("a", two_by_three, {.start = {"edge:left"}, .thin_walls = true}),
            "a: the start edge:left has no opening");
}

TEST_F(ThinWalls, TheFewestEditsAreThoseOfBruteForce) {
  for_all(25, 1, [&](Dice& dice, int /*size*/) {
    Rows lattice = scenes::maze(7, 7, 20, dice);
    const Level rooms = rooms_of(lattice);
    EXPECT_EQ(2 * route_length(rooms).value(), naive::length(lattice));
    const Rows before = only_slots(lattice);
    const std::map<int, int> fewest = naive::fewest_flips(
        before, "#.", 12,
        {naive::length, [&](const Rows& after) { return naive::keeps_rules(before, after); }});
    for (int length = 3; length <= 10; ++length) {
      const TuneResult result = tune(rooms, {.length = length, .edits = EditKinds::any});
      ASSERT_EQ(result.status,
                fewest.contains(2 * length) ? TuneStatus::tuned : TuneStatus::impossible)
          << length;
      if (result.status != TuneStatus::tuned) continue;
      EXPECT_EQ(result.edits.size(), fewest.at(2 * length));
      EXPECT_EQ(route_length(with_edits(rooms, result.edits)), length);
      EXPECT_EQ(edits_between(rooms, with_edits(rooms, result.edits)), result.edits);
      EXPECT_EQ(check_edits(rooms, result.edits), std::nullopt);
    }
  });
}

TEST_F(ThinWalls, WhatIfAndTuningFollowCostsAndWaypoints) {
  for_all(20, 1, [&](Dice& dice, int /*size*/) {
    Rows lattice = scenes::maze(11, 9, 20, dice);
    const Level rooms =
        rooms_of(lattice, {.straight_cost = 2, .cost = {"3:1,0..2,2"}, .via = {"4,0"}});
    const std::vector<EditEffect> effects = what_if(rooms).biggest;
    EXPECT_THAT(effects, Not(IsEmpty()));
    for (const auto& [edit, length] : effects) {
      EXPECT_EQ(route_length(with_edits(rooms, {&edit, 1})), length);
      if (!length || check_edits(rooms, {&edit, 1})) continue;
      const TuneResult result = tune(rooms, {.length = *length});
      EXPECT_EQ(result.edits.size(), 1);
      EXPECT_EQ(route_length(with_edits(rooms, result.edits)), length);
    }
  });
}

TEST_F(ThinWalls, TheyStopFireAndOnlyAnOpeningIsAnExit) {
  const Level level = load("a", replace_all(two_by_three, "+  +--+--+", "+--+--+--+"),
                           {.start = {"1,0"}, .fire = {"0,0"}, .thin_walls = true})
                          .level();
  EXPECT_EQ(escape_map(level).fire_arrives[(Point{1, 0})], 3);
  EXPECT_EQ(escape(level).time, 3);
  EXPECT_THAT(inspect(level).violations, ElementsAre(Violation{Rule::open_edge, {2, 1}}));
#ifdef GRIDTUNE_GIF
  EXPECT_THAT(Picture(level, escape(level), escape_map(level)).gif(), StartsWith("GIF"));
#endif
}

TEST_F(ThinWalls, PyamazeRoomsMustAgree) {
  const std::string text = "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n";
  EXPECT_EQ(export_level(load("a.csv", text).level(), Format::text), "#####\n#...#\n#####\n");
  EXPECT_THAT(refusal("a.csv", replace_all(text, "0,1,0", "0,0,0")),
              StartsWith("a.csv:3:12: this room and the one beyond disagree"));
  EXPECT_THAT(refusal("a.csv", text.substr(0, text.rfind("\"("))),
              HasSubstr("no room is listed beyond it"));
}

using MazeCommands = Program;

TEST_F(MazeCommands, SpeakOfRoomsAndTheWallsBetweenThem) {
  put("a.txt", two_by_three);
  const auto out = [&](const std::string& command) {
    return run(command + " a.txt --thin-walls").out;
  };
  EXPECT_THAT(out("inspect"), StartsWith("a.txt: 3x2 rooms, 10 thin walls, 1 region"));
  EXPECT_THAT(out("tune --length 3 --lock 0,0"), HasSubstr("remove the wall between 1,1 and 2,1"));
  EXPECT_THAT(out("tune --length 3 --lock 0,0 --json"),
              HasSubstr(R"("edits":[{"x":1,"y":1,"side":"right","to":"floor"}])"));
  EXPECT_THAT(out("tune --length 4"),
              HasSubstr("has an odd length, by checkerboard parity; try 3 or 5"));
  EXPECT_THAT(out("tune --length 1"), HasSubstr("the finish is 3 moves from the start"));
  EXPECT_EQ(out("edit --to-floor 0,0..1,0 --to-wall 0,0..0,1 -o -"),
            "+  +--+--+\n|        |\n+--+  +  +\n|     |  |\n+--+--+  +\n");
  expect_refusal(run("edit a.txt --thin-walls --to-wall 0,0 -o -"),
                 "names no two rooms side by side");
  expect_refusal(run("tune a.txt --thin-walls --length 3 --diagonals always"), "but not changed");
}

}  // namespace
}  // namespace gridtune::test
