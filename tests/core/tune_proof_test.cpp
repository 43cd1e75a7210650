// What `tune` claims, against trying every set of edits.
#include <map>

#include "gridtune/tune.hpp"

#include "support/naive_movement.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

std::string_view glyphs_of(EditKinds kinds) {
  return kinds == EditKinds::remove ? "#" : kinds == EditKinds::add ? "." : "#.";
}

Rows tiny_level(int width, int height, Dice& dice) {
  Rows rows = scenes::noise(width, height, dice.roll(15, 60), dice);
  const int open_edge_percent = dice.chance(70) ? 0 : 40;
  for (const auto [x, y] : naive::find(rows, ".")) {
    if (naive::on_edge(rows, {x, y}) && !dice.chance(open_edge_percent)) rows[y][x] = '#';
  }
  rows[1][1] = rows[height - 2][width - 2] = '.';
  const std::array<std::string, 6> markers{"SF", "SF", "SF", "SFX_", "SFF", "SFSF*"};
  return scenes::scatter(rows, markers[dice.roll(0, 5)], dice);
}

/// Groups of one to three like cells in a row, which overlap and leave some cells out. Two cells
/// clash, as the crowns of two trees may.
class RandomArt {
 public:
  RandomArt(const Rows& rows, Dice& dice) : rows_(rows) {
    const std::vector<Point> cells = naive::find(rows, "#.");
    for (const Point first : cells) {
      if (dice.chance(25)) continue;
      std::vector<Point> group{first};
      const Point step = dice.chance(50) ? Point{1, 0} : Point{0, 1};
      while (group.size() < 3 && dice.chance(45) &&
             std::ranges::count(cells, group.back() + step) > 0 &&
             naive::is_floor(rows, group.back() + step) == naive::is_floor(rows, first))
        group.push_back(group.back() + step);
      groups_[naive::is_floor(rows, first) ? Tile::wall : Tile::floor].push_back(group);
    }
    for (Point& cell : clash_) cell = {dice.roll(1, 3), dice.roll(1, 3)};
  }

  [[nodiscard]] PaintableEdits paintable() {
    return {[this](Tile to) { return groups_[to]; },
            [this](std::span<const Edit> edits) {
              return !clashes(naive::edited(rows_, {edits.begin(), edits.end()}));
            }};
  }

  [[nodiscard]] bool shows(const Rows& after) const {
    Rows painted = rows_;
    for (const auto& [to, groups] : groups_) {
      for (const std::vector<Point>& group : groups) {
        if (!std::ranges::all_of(group, [&](Point cell) { return differs(after, cell); })) continue;
        for (const auto [x, y] : group) painted[y][x] = after[y][x];
      }
    }
    return painted == after && !clashes(after);
  }

 private:
  [[nodiscard]] bool differs(const Rows& after, Point cell) const {
    return after[cell.y][cell.x] != rows_[cell.y][cell.x];
  }
  [[nodiscard]] bool clashes(const Rows& after) const {
    return differs(after, clash_[0]) && differs(after, clash_[1]);
  }

  Rows rows_;
  std::map<Tile, std::vector<std::vector<Point>>> groups_;
  std::array<Point, 2> clash_{};
};

class Proofs : public testing::Test {
 protected:
  /// With costs the lengths are too many to try, so each that can be had is tried with one beside
  /// it.
  static std::set<int> targets(const std::map<int, int>& fewest, const naive::Game& game,
                               Dice& dice) {
    std::set<int> lengths;
    for (int length = 0; length < 18; ++length) lengths.insert(length);
    if (game.movement == Movement{}) return lengths;
    std::erase_if(lengths, [&](int /*length*/) { return dice.chance(75); });
    for (const auto& [length, flips] : fewest) lengths.insert({length, length + dice.roll(1, 2)});
    return lengths;
  }

  /// Tunes to many targets. Exhaustive search goes to `most` flips, which may be all there are.
  void check_level(const Rows& rows, const naive::Game& game, int most, Dice& dice) {
    const Level level = naive::to_level(rows, game);
    std::map<EditKinds, std::map<int, int>> truth;
    for (const EditKinds kinds : {EditKinds::remove, EditKinds::add, EditKinds::any}) {
      truth[kinds] = naive::fewest_flips(rows, glyphs_of(kinds), most, referee_);
    }
    const auto check_target = [&](LengthRange range, EditKinds asked) {
      SCOPED_TRACE(scenes::join(rows) + to_string(range) + " " + std::string(to_string(asked)) +
                   describe(game));
      // Little effort leaves more results unproved, where the bounds have to stand alone.
      const double effort = dice.chance(50) ? 0.002 : 0.00005;
      TuneOptions options{.length = range, .edits = asked, .effort = effort};
      if (art_) options.paintable = art_->paintable();
      const TuneResult result = tune(level, options);
      if (asked != EditKinds::automatic) {
        EXPECT_EQ(result.edit_kinds, asked);
      } else if (result.status != TuneStatus::tuned) {
        EXPECT_EQ(result.edit_kinds, EditKinds::any);
      }
      check_result(rows, range, result, truth[result.edit_kinds]);
      check_nearest(rows, range, result, most, truth[result.edit_kinds]);
    };
    for (const int least : targets(truth[EditKinds::any], game, dice)) {
      const LengthRange range{least, dice.chance(75) ? least : least + dice.roll(1, 3)};
      check_target(range, static_cast<EditKinds>(dice.roll(0, 3)));
    }
    // Under rules of movement, few of those can be met.
    if (game.movement == Movement{}) return;
    for (const auto& [length, flips] : truth[EditKinds::any]) check_target(length, EditKinds::any);
  }

  void check_result(const Rows& rows, LengthRange range, const TuneResult& result,
                    const std::map<int, int>& fewest) {
    std::optional<int> optimum;
    for (const auto& [length, flips] : fewest) {
      if (range.contains(length)) optimum = std::min(flips, optimum.value_or(flips));
    }
    ++seen_[result.status];
    if (result.status == TuneStatus::impossible) {
      EXPECT_EQ(optimum, std::nullopt) << result.reason;
      EXPECT_THAT(result.reason, Not(IsEmpty()));
      return;
    }
    ASSERT_TRUE(result.lower_bound);
    EXPECT_LE(result.lower_bound, optimum.value_or(1000));
    if (result.status != TuneStatus::tuned) return;

    const Rows after = naive::edited(rows, result.edits);
    EXPECT_TRUE(referee_.allows(after));
    EXPECT_EQ(referee_.length(after), result.length);
    EXPECT_TRUE(range.contains(result.length.value()));
    EXPECT_EQ(result.optimal, std::ssize(result.edits) == result.lower_bound);
    for (const Edit& edit : result.edits) {
      EXPECT_NE(glyphs_of(result.edit_kinds).find(rows[edit.cell.y][edit.cell.x]),
                std::string_view::npos);
    }
  }

  void check_nearest(const Rows& rows, LengthRange range, const TuneResult& result, int most,
                     const std::map<int, int>& fewest) {
    const bool knows_all = most >= (std::ssize(rows) - 2) * (std::ssize(rows[0]) - 2);
    for (const int length : result.nearest) {
      EXPECT_FALSE(range.contains(length));
      EXPECT_TRUE(fewest.contains(length) || !knows_all) << length;
      ++offered_;
    }
  }

  /// Each level has all of the `features`, and some of the `others`.
  void check_levels(int cases, int least_side, int most_flips, unsigned features = 0,
                    unsigned others = 0) {
    for_all(cases, 2, [&](Dice& dice, int size) {
      const Rows rows = tiny_level(least_side + size - 1, least_side, dice);
      if (naive::find(rows, "F").empty()) return;
      naive::Game game;
      referee_ = {naive::length,
                  [&](const Rows& after) { return naive::keeps_rules(rows, after); }};
      if ((features | others) != 0) {
        game =
            naive::random_game(rows, features | (others & dice.roll(0, naive::all_features)), dice);
        referee_ = {[&](const Rows& after) -> std::optional<int> {
                      return naive::survey(after, game.movement).length;
                    },
                    [&](const Rows& after) { return naive::keeps_rules(rows, after, game); }};
      }
      if (has_art_) {
        art_.emplace(rows, dice);
        referee_.allows = [this, keeps_rules = referee_.allows](const Rows& after) {
          return art_->shows(after) && keeps_rules(after);
        };
      }
      check_level(rows, game, most_flips, dice);
    });
    EXPECT_GT(seen_[TuneStatus::tuned], cases);
    EXPECT_GT(seen_[TuneStatus::impossible], cases);
    EXPECT_GT(offered_, 0);
  }

  void give_levels_art() { has_art_ = true; }

 private:
  bool has_art_ = false;
  std::optional<RandomArt> art_;
  naive::Referee referee_;
  int offered_ = 0;
  std::map<TuneStatus, int> seen_;
};

TEST_F(Proofs, HoldAgainstEverySetOfEditsOnTinyLevels) { check_levels(400, 5, 12); }

TEST_F(Proofs, HoldAgainstEverySmallSetOfEditsOnLargerLevels) { check_levels(60, 7, 3); }

TEST_F(Proofs, HoldForEachRuleOfMovementAlone) {
  for (unsigned feature = 1; feature < naive::all_features; feature *= 2)
    check_levels(20, 5, 12, feature);
}

TEST_F(Proofs, HoldForDiagonalsWithCosts) {
  check_levels(40, 5, 12, naive::diagonals | naive::step_costs);
}

TEST_F(Proofs, HoldForMixturesOfRules) { check_levels(150, 5, 12, 0, naive::all_features); }

TEST_F(Proofs, HoldForMixturesOfRulesOnLargerLevels) {
  check_levels(25, 7, 3, 0, naive::all_features);
}

TEST_F(Proofs, HoldWhenOnlySomeGroupsOfCellsCanBePainted) {
  give_levels_art();
  check_levels(300, 5, 12);
  check_levels(40, 7, 3);
  check_levels(80, 5, 12, 0, naive::all_features);
}

}  // namespace
}  // namespace gridtune::test
