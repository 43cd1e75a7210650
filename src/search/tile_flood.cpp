// Square tiles suit this better than rows of 64 cells: behind a corner each layer is a ray one cell
// wide, and a tile holds eight cells of it whichever way it runs. Within a tile, cells slide by the
// parallel prefix of Kogge and Stone (IEEE Transactions on Computers 22, 1973), as in chess
// programs.
#include "search/tile_flood.hpp"

#include <utility>

namespace gridtune {
namespace {

using Word = std::uint64_t;

constexpr int side = 8;
constexpr Word left_column = 0x0101'0101'0101'0101;
constexpr Word right_column = left_column << (side - 1);

/// The cells of a tile whose place along one axis is at least `first`.
Word columns_from(int first) { return (0xFFU << std::clamp(first, 0, side) & 0xFFU) * left_column; }
Word rows_from(int first) { return first >= side ? 0 : ~Word{0} << side * std::max(first, 0); }

template <int Step>
Word shift(Word cells) {
  return Step > 0 ? cells << (Step > 0 ? Step : 0) : cells >> (Step < 0 ? -Step : 0);
}

/// Slides `cells` along as far as `open` lets them, doubling the stride each time.
template <int Step>
Word slide(Word cells, Word open) {
  cells |= open & shift<Step>(cells);
  open &= shift<Step>(open);
  cells |= open & shift<2 * Step>(cells);
  open &= shift<2 * Step>(open);
  return cells | (open & shift<4 * Step>(cells));
}

/// Turns a word from each of eight rows into eight tiles, by transposing their bytes.
void transpose(std::array<Word, side>& words) {
  const auto swap_blocks = [&](int apart, Word mask) {
    for (int i = 0; i < side; ++i) {
      if ((i & apart) != 0) continue;
      const Word differing = (words[i] >> side * apart ^ words[i + apart]) & mask;
      words[i] ^= differing << side * apart;
      words[i + apart] ^= differing;
    }
  };
  swap_blocks(4, 0x0000'0000'FFFF'FFFF);
  swap_blocks(2, 0x0000'FFFF'0000'FFFF);
  swap_blocks(1, 0x00FF'00FF'00FF'00FF);
}

}  // namespace

inline Word TileFlood::flood(Word cells, Word open, Free across, Free down) {
  const Word east = open & across.rising & ~left_column;
  const Word west = open & across.falling & ~right_column;
  do {
    cells = slide<1>(cells, east) | slide<-1>(cells, west);
    cells = slide<side>(cells, open & down.rising) | slide<-side>(cells, open & down.falling);
    cells = slide<1>(cells, east) | slide<-1>(cells, west);
  } while ((((cells << side & down.rising) | (cells >> side & down.falling)) & open & ~cells) != 0);
  return cells;
}

void TileFlood::cut_into_tiles(const Mask& floor) {
  const int across = (floor.width() + side - 1) / side;
  const int down = (floor.height() + side - 1) / side;
  stride_ = across + 1;
  tiles_.resize((down + 2) * stride_);
  touched_.resize(tiles_.size());
  columns_.resize(across);
  rows_.resize(down);

  Tile* tile = std::fill_n(tiles_.data(), stride_, Tile{});
  for (int top = 0; top < floor.height(); top += side) {
    for (int left = 0; left < floor.width(); left += Mask::word_bits) {
      std::array<Word, side> words{};
      for (int y = 0; y < std::min(side, floor.height() - top); ++y)
        words[y] = floor.row(top + y)[left / Mask::word_bits];
      transpose(words);
      for (int i = 0; i < std::min(side, across - left / side); ++i)
        *tile++ = {.open = words[i], .corner = {left + side * i, top}};
    }
    *tile++ = {};
  }
  std::fill_n(tile, stride_, Tile{});
}

void TileFlood::begin(const Mask& floor, Point source, Point centre, Aim aim) {
  cut_into_tiles(floor);
  const auto mark_axis = [aim](std::vector<Free>& axis, int middle, Word (*from)(int)) {
    for (Free& each : axis) {
      each = aim == Aim::outward ? Free{from(middle + 1), ~from(middle)}
                                 : Free{~from(middle + 1), from(middle)};
      middle -= side;
    }
  };
  mark_axis(columns_, centre.x, columns_from);
  mark_axis(rows_, centre.y, rows_from);

  make_room(0, 1);
  queue_.front() = static_cast<std::int32_t>(tile_of(source));
  tiles_[queue_.front()].seeds = bit_of(source);
  queued_ = 1;
}

void TileFlood::make_room(std::size_t used, std::size_t more) {
  if (queue_.size() <= used + more) queue_.resize(2 * (used + more));
}

std::span<const TileCells> TileFlood::next_layer() {
  // Locals, since the compiler must assume that a store to a tile could change any member.
  Tile* const tiles = tiles_.data();
  const std::ptrdiff_t stride = stride_;
  std::size_t queued = queued_;
  std::int32_t* queue = nullptr;
  const auto seed = [&](std::ptrdiff_t tile, Word cells) {
    const Word before = tiles[tile].seeds;
    cells &= tiles[tile].open;
    tiles[tile].seeds = before | cells;
    queue[queued] = static_cast<std::int32_t>(tile);
    queued += static_cast<std::size_t>(before == 0) & static_cast<std::size_t>(cells != 0);
  };

  std::size_t touched = 0;
  for (std::size_t next = 0; next < queued; ++next) {
    make_room(queued, 4);
    queue = queue_.data();
    const std::ptrdiff_t index = queue[next];
    Tile& tile = tiles[index];
    const Free across = columns_[static_cast<unsigned>(tile.corner.x) / side];
    const Free down = rows_[static_cast<unsigned>(tile.corner.y) / side];
    const Word cells = flood(std::exchange(tile.seeds, 0), tile.open, across, down);
    touched_[touched] = static_cast<std::int32_t>(index);
    touched += tile.fresh == 0 ? 1 : 0;
    tile.fresh |= cells;
    tile.open &= ~cells;

    // Of the two steps between neighbours exactly one is free, so a step out is free if the step
    // back in would not be.
    seed(index + 1, (cells & right_column & ~across.falling) >> (side - 1));
    seed(index - 1, (cells & left_column & ~across.rising) << (side - 1));
    seed(index + stride, (cells & ~down.falling) >> side * (side - 1));
    seed(index - stride, (cells & ~down.rising) << side * (side - 1));
  }
  visits_ = static_cast<int>(std::exchange(queued, 0));

  // Whatever is still open beside this layer is one detour further.
  make_room(0, 5 * touched);
  queue = queue_.data();
  if (layer_.size() < touched) layer_.resize(2 * touched);
  int count = 0;
  for (std::size_t i = 0; i < touched; ++i) {
    const std::ptrdiff_t index = touched_[i];
    const Word cells = std::exchange(tiles[index].fresh, 0);
    layer_[i] = {tiles[index].corner, cells};
    count += count_cells(cells);
    seed(index, (cells & ~right_column) << 1 | (cells & ~left_column) >> 1 | cells << side |
                    cells >> side);
    seed(index + 1, (cells & right_column) >> (side - 1));
    seed(index - 1, (cells & left_column) << (side - 1));
    seed(index + stride, cells >> side * (side - 1));
    seed(index - stride, cells << side * (side - 1));
  }
  queued_ = queued;
  cells_ = count;
  return {layer_.data(), touched};
}

std::span<const TileCells> TileFlood::take_seeds() {
  layer_.clear();
  for (const std::int32_t index : std::span(queue_).first(std::exchange(queued_, 0))) {
    layer_.push_back({tiles_[index].corner, tiles_[index].seeds});
  }
  return layer_;
}

}  // namespace gridtune
