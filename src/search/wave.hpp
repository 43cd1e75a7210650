// Breadth-first search, one distance at a time. Every search on a padded grid is a loop around
// `Wave::advance`.
#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "search/padded_grid.hpp"

namespace gridtune {

/// How the inner loop asks whether a neighbour is new. Branches cost nothing on open floor, where
/// the processor guesses them, and more than all the rest in a maze, where it cannot.
enum class Kernel : std::uint8_t { branching, branch_free };

/// How ragged a map's walls are.
enum class Texture : std::uint8_t { open, broken, maze };

/// From a sample of the rows.
[[nodiscard]] Texture measure_texture(const Mask& floor);

/// The front of a search. Its memory follows the widest front, not the map.
class Wave {
 public:
  void clear() { size_ = 0; }
  void add(Cell cell) {
    if (size_ == front_.size()) front_.resize(2 * size_ + 64);
    front_[size_++] = cell;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::span<const Cell> front() const { return {front_.data(), size_}; }

  /// Lowers to `value` each neighbour of the front that holds more; those cells are the new front.
  /// Returns the bitwise or of what they held.
  template <Kernel Kind, class PaddedCells>
  auto advance(PaddedCells& grid, typename PaddedCells::Value value) {
    using Value = typename PaddedCells::Value;
    if (next_.size() <= 4 * size_) next_.resize(8 * size_ + 64);

    Value* const values = grid.data();
    const std::ptrdiff_t stride = grid.layout().stride();
    Cell* out = next_.data();
    Value replaced = 0;
    for (const std::ptrdiff_t cell : front()) {
      const std::array around{cell - stride, cell - 1, cell + 1, cell + stride};
      if constexpr (Kind == Kernel::branching) {
        for (const std::ptrdiff_t next : around) {
          if (values[next] <= value) continue;
          replaced |= std::exchange(values[next], value);
          *out++ = static_cast<Cell>(next);
        }
      } else {
        // With a load beside its store, compilers put the branch back.
        std::array<Value, around.size()> held{};
        for (std::size_t i = 0; i < around.size(); ++i) held[i] = values[around[i]];
        for (std::size_t i = 0; i < around.size(); ++i)
          values[around[i]] = std::min(held[i], value);
        for (std::size_t i = 0; i < around.size(); ++i) {
          *out = static_cast<Cell>(around[i]);
          out += held[i] > value ? 1 : 0;
          replaced |= held[i];
        }
      }
    }
    size_ = out - next_.data();
    std::swap(front_, next_);
    return replaced;
  }

 private:
  std::vector<Cell> front_;
  std::vector<Cell> next_;
  std::size_t size_ = 0;
};

}  // namespace gridtune
