// A set of cells, one bit each, so that whole-map questions take a word of 64 cells at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "gridtune/grid.hpp"

namespace gridtune {

/// The four moves, clockwise from up.
inline constexpr std::array<Point, 4> four_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

inline int manhattan(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// Cell x of a row is bit x % 64 of word x / 64. Bits past the width are always 0.
class Mask {
 public:
  using Word = std::uint64_t;
  static constexpr int word_bits = 64;

  Mask() = default;
  Mask(int width, int height, bool value = false);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] bool contains(Point cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }
  [[nodiscard]] bool on_edge(Point cell) const {
    return cell.x == 0 || cell.y == 0 || cell.x == width_ - 1 || cell.y == height_ - 1;
  }

  [[nodiscard]] bool test(Point cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
  void set(Point cell, bool value = true) {
    Word& word = words_[word_of(cell)];
    word = value ? word | bit_of(cell) : word & ~bit_of(cell);
  }

  [[nodiscard]] std::span<Word> row(int y) { return {&words_[y * row_words_], row_words_}; }
  [[nodiscard]] std::span<const Word> row(int y) const {
    return {&words_[y * row_words_], row_words_};
  }

  [[nodiscard]] int count() const;
  /// The first member at or after `from` in reading order.
  [[nodiscard]] std::optional<Point> first(Point from = {}) const;
  /// The members on the edge of the map, in reading order.
  [[nodiscard]] std::vector<Point> edge_cells() const;

  [[nodiscard]] std::vector<Point> members_among(std::span<const Point> cells) const;

  /// Visits the members in reading order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int y = 0; y < height_; ++y) {
      int left = 0;
      for (Word word : row(y)) {
        for (; word != 0; word &= word - 1) visit(Point{left + std::countr_zero(word), y});
        left += word_bits;
      }
    }
  }

  /// The cells that are not members.
  [[nodiscard]] Mask inverted() const;
  /// The members and their four neighbours.
  [[nodiscard]] Mask grown() const;

  /// The set operations require masks of one size.
  friend Mask operator&(Mask a, const Mask& b);
  friend Mask operator|(Mask a, const Mask& b);
  friend Mask operator^(Mask a, const Mask& b);
  friend Mask operator-(Mask a, const Mask& b);
  friend bool operator==(const Mask&, const Mask&) = default;

 private:
  [[nodiscard]] std::size_t word_of(Point cell) const {
    return cell.y * row_words_ + static_cast<unsigned>(cell.x) / word_bits;
  }
  static Word bit_of(Point cell) { return Word{1} << (static_cast<unsigned>(cell.x) % word_bits); }
  void clear_past_width();

  template <class Operation>
  Mask& combine(const Mask& other, Operation operation) {
    std::ranges::transform(words_, other.words_, words_.begin(), operation);
    return *this;
  }

  int width_ = 0;
  int height_ = 0;
  std::size_t row_words_ = 0;
  std::vector<Word> words_;
};

/// Unlike std::popcount, this is never a library call. Compilers that may use the processor's own
/// instruction recognise it.
constexpr int count_cells(Mask::Word cells) {
  cells -= cells >> 1 & 0x5555'5555'5555'5555;
  cells = (cells & 0x3333'3333'3333'3333) + (cells >> 2 & 0x3333'3333'3333'3333);
  return static_cast<int>(
      ((cells + (cells >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56);
}

/// Word `i` of a row in which each cell has taken the value of the cell on its right.
inline Mask::Word from_right(std::span<const Mask::Word> row, std::size_t i) {
  return (row[i] >> 1) | (i + 1 < row.size() ? row[i + 1] << (Mask::word_bits - 1) : 0);
}

/// Word `i` of a row in which each cell has taken the value of the cell on its left.
inline Mask::Word from_left(std::span<const Mask::Word> row, std::size_t i) {
  return (row[i] << 1) | (i > 0 ? row[i - 1] >> (Mask::word_bits - 1) : 0);
}

}  // namespace gridtune
