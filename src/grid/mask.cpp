#include "grid/mask.hpp"

#include <functional>
#include <utility>

namespace gridtune {

Mask::Mask(int width, int height, bool value)
    : width_(width),
      height_(height),
      row_words_((width + word_bits - 1) / word_bits),
      words_(row_words_ * height, value ? ~Word{0} : 0) {
  if (value) clear_past_width();
}

void Mask::clear_past_width() {
  const int used = width_ % word_bits;
  if (used == 0) return;
  for (int y = 0; y < height_; ++y) row(y).back() &= (Word{1} << used) - 1;
}

int Mask::count() const {
  int members = 0;
  for (const Word word : words_) members += count_cells(word);
  return members;
}

std::optional<Point> Mask::first(Point from) const {
  Word wanted = ~(bit_of(from) - 1);
  for (std::size_t i = word_of(from); i < words_.size(); ++i) {
    if (const Word word = words_[i] & wanted; word != 0) {
      return Point{static_cast<int>(i % row_words_) * word_bits + std::countr_zero(word),
                   static_cast<int>(i / row_words_)};
    }
    wanted = ~Word{0};
  }
  return std::nullopt;
}

std::vector<Point> Mask::edge_cells() const {
  std::vector<Point> cells;
  for (int y = 0; y < height_; ++y) {
    const int step = y == 0 || y == height_ - 1 ? 1 : std::max(1, width_ - 1);
    for (int x = 0; x < width_; x += step) {
      if (test({x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

std::vector<Point> Mask::members_among(std::span<const Point> cells) const {
  std::vector<Point> members(cells.begin(), cells.end());
  std::erase_if(members, [this](Point cell) { return !test(cell); });
  return members;
}

Mask Mask::inverted() const { return Mask(width_, height_, true) - *this; }

Mask Mask::grown() const {
  Mask result = *this;
  for (int y = 0; y < height_; ++y) {
    const auto above = row(std::max(y - 1, 0));
    const auto below = row(std::min(y + 1, height_ - 1));
    for (std::size_t i = 0; i < row_words_; ++i) {
      result.row(y)[i] |= above[i] | below[i] | from_left(row(y), i) | from_right(row(y), i);
    }
  }
  result.clear_past_width();
  return result;
}

Mask operator&(Mask a, const Mask& b) { return std::move(a.combine(b, std::bit_and{})); }
Mask operator|(Mask a, const Mask& b) { return std::move(a.combine(b, std::bit_or{})); }
Mask operator^(Mask a, const Mask& b) { return std::move(a.combine(b, std::bit_xor{})); }
Mask operator-(Mask a, const Mask& b) {
  return std::move(a.combine(b, [](Mask::Word x, Mask::Word y) { return x & ~y; }));
}

}  // namespace gridtune
