// Breadth-first search, one distance at a time (C. Y. Lee, "An algorithm for path connections and
// its applications", 1961). Every search on a padded grid is a loop around `Wave::advance`.
#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "search/padded_grid.hpp"
#include "search/prefetch.hpp"

namespace gridtune {

/// How the inner loop asks whether a neighbour is new. Branches cost nothing on open floor, where
/// the processor guesses them, and more than all the rest in a maze, where it cannot.
enum class Kernel : std::uint8_t { branching, branch_free };

/// The front of a search. Its memory follows the widest front, not the map.
class Wave {
 public:
  Wave() = default;
  Wave(Wave&&) = default;
  Wave& operator=(Wave&&) = default;

  void clear() { size_ = 0; }
  void add(Cell cell) {
    if (size_ == half_) grow();
    front_[size_++] = cell;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::span<const Cell> front() const { return {front_, size_}; }

  /// Asks for the memory that the front will soon need.
  void look_ahead(const auto& grid) const {
    for (const Cell cell : front()) prefetch_around(grid.data() + cell, grid.layout().stride());
  }

  /// Lowers to `value` each neighbour of the front that holds more; those cells are the new front.
  /// Returns the bitwise or of what they held.
  template <Kernel Kind, class PaddedCells>
  auto advance(PaddedCells& grid, typename PaddedCells::Value value) {
    using Value = typename PaddedCells::Value;
    if (half_ <= 4 * size_) grow();

    Value* const values = grid.data();
    const std::ptrdiff_t stride = grid.layout().stride();
    Cell* out = next_;
    Value replaced = 0;
    const auto visit = [&](std::ptrdiff_t next) {
      const Value held = values[next];
      if (held <= value) return;
      values[next] = value;
      *out++ = static_cast<Cell>(next);
      replaced |= held;
    };
    for (const std::ptrdiff_t cell : front()) {
      if constexpr (Kind == Kernel::branching) {
        visit(cell - stride);
        visit(cell - 1);
        visit(cell + 1);
        visit(cell + stride);
      } else {
        const std::array around{cell - stride, cell - 1, cell + 1, cell + stride};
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
    size_ = out - next_;
    std::swap(front_, next_);
    return replaced;
  }

 private:
  void grow();

  std::vector<Cell> halves_;  ///< The front in one and the next front in the other.
  Cell* front_ = nullptr;
  Cell* next_ = nullptr;
  std::size_t half_ = 0;
  std::size_t size_ = 0;
};

}  // namespace gridtune
