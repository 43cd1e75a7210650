// Square tiles suit this better than rows of 64 cells: behind a corner each layer is a ray one cell
// wide, and a tile holds eight cells of it whichever way it runs.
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

void TileFlood::cut_into_tiles(const Mask& floor) {
  const int across = (floor.width() + side - 1) / side;
  const int down = (floor.height() + side - 1) / side;
  stride_ = across + 1;
  tiles_.resize((down + 2) * stride_);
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

  queued_ = 0;
  make_room(1);
  seed(tile_of(source), bit_of(source));
}

void TileFlood::make_room(std::size_t more) {
  if (queue_.size() <= queued_ + more) queue_.resize(2 * (queued_ + more));
}

inline void TileFlood::seed(std::ptrdiff_t tile, Word cells) {
  const Word before = tiles_[tile].seeds;
  const Word after = before | (cells & tiles_[tile].open);
  tiles_[tile].seeds = after;
  queue_[queued_] = static_cast<std::int32_t>(tile);
  queued_ += static_cast<std::size_t>(before == 0) & static_cast<std::size_t>(after != 0);
}

inline void TileFlood::flood(std::ptrdiff_t index) {
  Tile& tile = tiles_[index];
  const Free across = columns_[static_cast<unsigned>(tile.corner.x) / side];
  const Free down = rows_[static_cast<unsigned>(tile.corner.y) / side];
  const Word east = tile.open & across.rising & ~left_column;
  const Word west = tile.open & across.falling & ~right_column;

  Word cells = std::exchange(tile.seeds, 0);
  do {
    cells = slide<1>(cells, east) | slide<-1>(cells, west);
    cells =
        slide<side>(cells, tile.open & down.rising) | slide<-side>(cells, tile.open & down.falling);
  } while ((((cells << 1 & east) | (cells >> 1 & west)) & ~cells) != 0);

  if (tile.fresh == 0) touched_.push_back(static_cast<std::int32_t>(index));
  tile.fresh |= cells;
  tile.open &= ~cells;

  // Of the two steps between neighbours exactly one is free, so a step out is free if the step back
  // in would not be.
  seed(index + 1, (cells & right_column & ~across.falling) >> (side - 1));
  seed(index - 1, (cells & left_column & ~across.rising) << (side - 1));
  seed(index + stride_, (cells & ~down.falling) >> side * (side - 1));
  seed(index - stride_, (cells & ~down.rising) << side * (side - 1));
}

std::span<const Patch> TileFlood::next_layer() {
  touched_.clear();
  for (std::size_t next = 0; next < queued_; ++next) {
    make_room(4);
    flood(queue_[next]);
  }
  visits_ = static_cast<int>(std::exchange(queued_, 0));

  // Whatever is still open beside this layer is one detour further.
  make_room(5 * touched_.size());
  layer_.resize(touched_.size());
  cells_ = 0;
  auto patch = layer_.begin();
  for (const std::ptrdiff_t index : touched_) {
    const Word cells = std::exchange(tiles_[index].fresh, 0);
    *patch++ = {tiles_[index].corner, cells};
    cells_ += count_cells(cells);
    seed(index, (cells & ~right_column) << 1 | (cells & ~left_column) >> 1 | cells << side |
                    cells >> side);
    seed(index + 1, (cells & right_column) >> (side - 1));
    seed(index - 1, (cells & left_column) << (side - 1));
    seed(index + stride_, cells >> side * (side - 1));
    seed(index - stride_, cells << side * (side - 1));
  }
  return layer_;
}

std::span<const Patch> TileFlood::take_seeds() {
  layer_.clear();
  for (const std::int32_t index : std::span(queue_).first(std::exchange(queued_, 0))) {
    layer_.push_back({tiles_[index].corner, tiles_[index].seeds});
  }
  return layer_;
}

}  // namespace gridtune
