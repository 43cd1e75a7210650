#include "search/corridors.hpp"

#include <utility>

#include "search/prefetch.hpp"

namespace gridtune {
namespace {

// A cell's byte has a bit for each of `Layout::steps` that leads to floor, and above those one that
// says that the cell is not reached yet. Reaching it clears them all.
constexpr int most_exits = 4;
constexpr unsigned every_exit = (1U << most_exits) - 1;

constexpr int cell_shift = most_exits;
constexpr int distance_shift = cell_shift + 32;

/// The queue is moved back to the start of its memory after at least this many steps, which keeps
/// it in the nearest cache.
constexpr std::size_t least_batch = 512;

/// For each set of exits, what to add to a step in order to take each of them.
struct Onward {
  explicit Onward(const Layout& layout) {
    for (unsigned exits = 0; exits <= every_exit; ++exits) {
      for (int way = 0; way < most_exits; ++way) {
        if ((exits >> way & 1) == 0) continue;
        const unsigned back = 1U << (way + most_exits / 2) % most_exits;
        changes[exits][counts[exits]++] = (std::int64_t{1} << distance_shift) +
                                          (std::int64_t{layout.steps()[way]} << cell_shift) - back;
      }
    }
  }

  std::array<std::array<std::uint64_t, most_exits>, every_exit + 1> changes{};
  std::array<std::uint8_t, every_exit + 1> counts{};
};

/// The lowest eight bits, each in a byte of its own.
std::uint64_t as_bytes(Mask::Word cells) {
  return std::bit_cast<std::uint64_t>(byte_patterns<std::uint8_t, 0, 1>[cells & 0xFF]);
}

}  // namespace

void CorridorSearch::mark_exits(const Mask& floor, const Layout& layout) {
  exits_.resize(layout.size() + Mask::word_bits);
  for (int y = 0; y < floor.height(); ++y) {
    const auto row = floor.row(y);
    std::uint8_t* out = &exits_[layout.cell({0, y})];
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::array<Mask::Word, most_exits> beside{
          y > 0 ? floor.row(y - 1)[i] : 0, from_right(row, i),
          y + 1 < floor.height() ? floor.row(y + 1)[i] : 0, from_left(row, i)};
      // What spills past the end of a row is written over by the next.
      for (int x = 0; x < Mask::word_bits; x += 8, out += 8) {
        std::uint64_t bytes = as_bytes(~Mask::Word{0}) << most_exits;
        for (int way = 0; way < most_exits; ++way) bytes += as_bytes(beside[way] >> x) << way;
        std::memcpy(out, &bytes, sizeof bytes);
      }
    }
  }
}

int CorridorSearch::fill(Field& field, const Mask& floor, std::span<const Point> sources) {
  const Layout layout = field.layout();
  const Onward onward(layout);
  mark_exits(floor, layout);
  std::uint8_t* const exits = exits_.data();
  std::int32_t* const distances = field.data();

  std::size_t waiting = 0;
  if (queue_.size() < sources.size()) queue_.resize(sources.size());
  for (const Point source : sources)
    queue_[waiting++] = static_cast<Step>(layout.cell(source)) << cell_shift | every_exit;

  std::size_t reached = 0;
  while (waiting > 0) {
    const std::size_t batch = std::max(waiting, least_batch);
    if (const std::size_t room = waiting + most_exits * batch; queue_.size() < room)
      queue_.resize(room);
    const Step* next = queue_.data();
    Step* end = queue_.data() + waiting;
    for (const Step* const pause = next + batch; next != end && next != pause; ++next) {
      const Step step = *next;
      const std::size_t cell = static_cast<std::uint32_t>(step >> cell_shift);
      prefetch_around(exits + cell, layout.stride());
      prefetch_around(distances + cell, layout.stride());

      // A second step into a cell finds no exits, and gives its distance to Cell 0, on the border.
      const std::size_t held = std::exchange(exits[cell], 0);
      const std::size_t is_first = held >> most_exits;
      distances[cell * is_first] = static_cast<std::int32_t>(step >> distance_shift);
      reached += is_first;

      const std::size_t open = held & step & every_exit;
      for (int i = 0; i < most_exits; ++i) end[i] = (step | every_exit) + onward.changes[open][i];
      end += onward.counts[open];
    }
    waiting = end - next;
    std::memmove(queue_.data(), next, waiting * sizeof(Step));
  }
  distances[0] = Field::wall;
  return static_cast<int>(reached);
}

}  // namespace gridtune
