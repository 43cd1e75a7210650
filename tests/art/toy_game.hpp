// A game whose maps are written as plans, with one glyph for all that a cell holds:
//
//   .  grass     :  road      _  boards    *  flower    w  shallows    +  bridge     AB  a crown
//   r  rock      s  stump     o  barrel    ~  river     #  void        <=>  fence    ab  its trunk
//   !  signpost, with an object over it    x  a wall that nothing shows
//   v  a rock with a list of sides         S, F  the start and the finish, on grass
#pragma once

#include "gridtune/repaint.hpp"

#include "support/program.hpp"

namespace gridtune::test {

/// The GID of the glyph's own tile.
int toy_gid(char glyph);

/// A Tiled map with the layers Ground, Things, Above and a hidden Collision.
std::string toy_map(const Rows& plan);
/// A cell whose tiles and wall are those of no glyph is a question mark.
Rows plan_in(const std::string& map);

/// Has the tileset and three maps to learn from.
class ToyGame : public Program {
 protected:
  void SetUp() override;

  /// Writes level.tmx and opens it.
  Document level(const Rows& plan, ReadOptions options = {});
  Document level_from(const std::string& map, ReadOptions options = {});

  /// The plan after those cells are flipped and repainted, then any warnings.
  Rows flipped(const Rows& plan, const std::vector<Point>& cells, const ReadOptions& options = {});
};

std::vector<Edit> flips_of(const Level& level, const std::vector<Point>& cells);
std::string text_of(const std::vector<Message>& notes);

}  // namespace gridtune::test
