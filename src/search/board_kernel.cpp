// A set of cells is a few vectors with a row in each lane, so a wave takes a step everywhere at
// once by shifts alone. The rows are dealt to the vectors in turn, like cards: the row above is
// then in the same lane of the vector before, and only the first and the last vector need lanes
// moved.
//
// The longest route rests on the bound of longest.cpp, which needs no distances in this form: the
// cells that a search rules out are just those that its first few steps cover.
#include "search/board_kernel.hpp"

#include "base/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/board_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridtune::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Some cells of a square whose side is the bits of a Row.
template <class Row>
class Board {
  using Tag = hn::CappedTag<Row, 32 / sizeof(Row)>;
  using Vector = hn::Vec<Tag>;
  static constexpr unsigned side = 8 * sizeof(Row);
  static constexpr unsigned lanes = hn::MaxLanes(Tag());
  static constexpr unsigned count = side / lanes;
  using Rows = std::array<Row, side>;

 public:
  HWY_INLINE explicit Board(const Mask& cells) {
    Rows rows{};
    for (int y = 0; y < cells.height(); ++y) rows[slot(y)] = static_cast<Row>(cells.row(y)[0]);
    load(rows);
  }
  HWY_INLINE explicit Board(std::span<const Point> cells) {
    for (Vector& vector : vectors_) vector = hn::Zero(Tag());
    for (const Point cell : cells) add(cell);
  }
  HWY_INLINE explicit Board(Point cell) : Board(std::span(&cell, 1)) {}

  /// Adds the neighbours that are `floor`. Returns whether any was new.
  HWY_INLINE bool grow(const Board& floor) {
    Vector above = lanes_up(vectors_.back());
    const Vector last_below = lanes_down(vectors_.front());
    Vector changed = hn::Zero(Tag());
#pragma GCC unroll 16
    for (unsigned i = 0; i < count; ++i) {
      const Vector here = vectors_[i];
      const Vector below = i + 1 < count ? vectors_[i + 1] : last_below;
      const Vector along = here | (here + here) | hn::ShiftRight<1>(here);
      vectors_[i] = (along | (above | below)) & floor.vectors_[i];
      changed |= vectors_[i] ^ here;
      above = here;
    }
    return !is_zero(changed);
  }

  [[nodiscard]] HWY_INLINE Board operator&(const Board& other) const {
    Board both = *this;
    for (unsigned i = 0; i < count; ++i) both.vectors_[i] &= other.vectors_[i];
    return both;
  }
  [[nodiscard]] HWY_INLINE Board operator-(const Board& other) const {
    Board rest = *this;
    for (unsigned i = 0; i < count; ++i)
      rest.vectors_[i] = hn::AndNot(other.vectors_[i], vectors_[i]);
    return rest;
  }
  [[nodiscard]] HWY_INLINE bool empty() const {
    Vector any = vectors_.front();
    for (unsigned i = 1; i < count; ++i) any |= vectors_[i];
    return is_zero(any);
  }

  /// A member from the middle one of the rows that have any. Requires that there is one.
  [[nodiscard]] HWY_INLINE Point middle() const {
    Rows rows;
    for (unsigned i = 0; i < count; ++i) hn::StoreU(vectors_[i], Tag(), &rows[i * lanes]);
    std::array<std::uint8_t, side> used{};
    unsigned uses = 0;
    for (unsigned y = 0; y < side; ++y) {
      used[uses] = static_cast<std::uint8_t>(y);
      uses += rows[slot(y)] != 0 ? 1 : 0;
    }
    const int y = used[uses / 2];
    return {std::countr_zero(rows[slot(y)]), y};
  }

 private:
  static constexpr unsigned slot(unsigned y) { return y % count * lanes + y / count; }

  HWY_INLINE void load(const Rows& rows) {
    for (unsigned i = 0; i < count; ++i) vectors_[i] = hn::LoadU(Tag(), &rows[i * lanes]);
  }
  HWY_INLINE void add(Point cell) {
    const Vector y = hn::Set(Tag(), static_cast<Row>(cell.y));
    const Vector bit = hn::Set(Tag(), static_cast<Row>(Row{1} << cell.x));
    Vector ys = hn::ShiftLeft<std::countr_zero(count)>(hn::Iota(Tag(), 0));
    for (Vector& vector : vectors_) {
      vector |= hn::IfThenElseZero(hn::Eq(ys, y), bit);
      ys += hn::Set(Tag(), 1);
    }
  }

  static HWY_INLINE bool is_zero(Vector vector) {
    return hn::AllTrue(Tag(), hn::Eq(vector, hn::Zero(Tag())));
  }

  // Each lane takes the value of the one before it, or of the one after. Highway shifts lanes only
  // within blocks of 16 bytes.
#if HWY_TARGET == HWY_SCALAR
  static HWY_INLINE Vector lanes_up(Vector /*vector*/) { return hn::Zero(Tag()); }
  static HWY_INLINE Vector lanes_down(Vector /*vector*/) { return hn::Zero(Tag()); }
#elif HWY_MAX_BYTES == 16
  static HWY_INLINE Vector lanes_up(Vector vector) { return hn::ShiftLeftLanes<1>(Tag(), vector); }
  static HWY_INLINE Vector lanes_down(Vector vector) {
    return hn::ShiftRightLanes<1>(Tag(), vector);
  }
#else
  static HWY_INLINE Vector lanes_up(Vector vector) {
    return hn::CombineShiftRightBytes<16 - sizeof(Row)>(
        Tag(), vector, hn::ConcatLowerLower(Tag(), vector, hn::Zero(Tag())));
  }
  static HWY_INLINE Vector lanes_down(Vector vector) {
    return hn::CombineShiftRightBytes<sizeof(Row)>(
        Tag(), hn::ConcatUpperUpper(Tag(), hn::Zero(Tag()), vector), vector);
  }
#endif

  std::array<Vector, count> vectors_;
};

template <class Row>
std::optional<int> length_on(const Mask& cells, std::span<const Point> starts,
                             std::span<const Point> goals) {
  const Board<Row> floor(cells);
  const Board<Row> wanted(goals);
  Board<Row> reached(starts);
  int moves = 0;
  for (; (reached & wanted).empty(); ++moves) {
    if (!reached.grow(floor)) return std::nullopt;
  }
  return moves;
}

template <class Row>
class BoardLongest {
  using Cells = Board<Row>;

 public:
  BoardLongest(const Mask& floor, const Mask& ends) : floor_(floor), ends_(ends) {}

  std::int64_t raise(std::span<const Region> regions, LongestRoute& longest) {
    for (const Region& region : regions) {
      if (region.size - 1 > longest.length) raise_within(region.first, longest);
    }
    return steps_ * work_per_step;
  }

 private:
  static constexpr int side = 8 * sizeof(Row);
  /// A step takes about as long as a queue needs for this many cells.
  static constexpr std::int64_t work_per_step = side * side / 1024 + 1;

  struct Farthest {
    int moves = 0;
    Point cell;
  };

  // Searches in turn from a far end, which may find a longer route, and from the middle of the
  // route that it finds, which rules out the most. A candidate may yet be an end of a longer one.
  void raise_within(Point seed, LongestRoute& longest) {
    Cells region(seed);
    int radius = 0;
    while (region.grow(floor_)) ++radius;
    steps_ += radius;
    if (2 * radius <= longest.length) return;

    Cells candidates = region & ends_;
    for (Point centre = seed; !candidates.empty();) {
      const Farthest end = rule_out_around(centre, candidates, longest.length);
      if (candidates.empty()) return;
      const Farthest other = rule_out_around(end.cell, candidates, longest.length);
      if (other.moves > longest.length) {
        longest = {other.moves, end.cell, other.cell};
        candidates = candidates - Cells(end.cell);
      }
      const int half = other.moves / 2;
      centre = (within(end.cell, half) & within(other.cell, other.moves - half)).middle();
    }
  }

  /// Returns what was the farthest candidate from `source`.
  Farthest rule_out_around(Point source, Cells& candidates, int longest) {
    Cells reached(source);
    Cells last = candidates;
    int moves = 0;
    for (Cells rest = last - reached; !rest.empty(); rest = rest - reached, ++moves) {
      last = rest;
      reached.grow(floor_);
    }
    steps_ += moves;
    if (moves <= longest)
      candidates = candidates - within(source, std::min(longest - moves, moves));
    return {moves, last.middle()};
  }

  Cells within(Point source, int moves) {
    steps_ += moves;
    Cells reached(source);
    for (; moves > 0; --moves) reached.grow(floor_);
    return reached;
  }

  Cells floor_;
  Cells ends_;
  std::int64_t steps_ = 0;
};

int side_of(const Mask& floor) { return std::max(floor.width(), floor.height()); }

std::optional<int> board_length(const Mask& floor, std::span<const Point> starts,
                                std::span<const Point> goals) {
  if (side_of(floor) <= 16) return length_on<std::uint16_t>(floor, starts, goals);
  if (side_of(floor) <= 32) return length_on<std::uint32_t>(floor, starts, goals);
  return length_on<std::uint64_t>(floor, starts, goals);
}

std::int64_t raise_board_longest(const Mask& floor, const Mask& ends,
                                 std::span<const Region> regions, LongestRoute& longest) {
  if (side_of(floor) <= 16) return BoardLongest<std::uint16_t>(floor, ends).raise(regions, longest);
  if (side_of(floor) <= 32) return BoardLongest<std::uint32_t>(floor, ends).raise(regions, longest);
  return BoardLongest<std::uint64_t>(floor, ends).raise(regions, longest);
}

}  // namespace
}  // namespace gridtune::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridtune {

std::optional<int> board_length(const Mask& floor, std::span<const Point> starts,
                                std::span<const Point> goals, CpuTarget target) {
  return GRIDTUNE_KERNEL(board_length, target)(floor, starts, goals);
}

std::int64_t raise_board_longest(const Mask& floor, const Mask& ends,
                                 std::span<const Region> regions, LongestRoute& longest,
                                 CpuTarget target) {
  return GRIDTUNE_KERNEL(raise_board_longest, target)(floor, ends, regions, longest);
}

}  // namespace gridtune
#endif
