// The formats that are one grid of values: text, tables, arrays and pictures.
#pragma once

#include "formats/donors.hpp"
#include "formats/source.hpp"

namespace gridtune {

class FlatSource : public Source {
 public:
  /// A glyph, a colour, or the number of a distinct value.
  using Value = std::uint32_t;

  using Source::Source;

  [[nodiscard]] std::optional<Mask> select(const Selector& selector, Role role, const Walls& walls,
                                           Notes& notes) const override;
  [[nodiscard]] std::vector<Offer> offers() const override;
  [[nodiscard]] Rewrite rewrite(const WriteRequest& request) const override;
  [[nodiscard]] std::optional<std::string> with_markers(const WriteRequest& request,
                                                        const Level& edited) const override;

  [[nodiscard]] virtual Selector::Kind selector_kind() const { return Selector::Kind::value; }
  [[nodiscard]] virtual Value value_at(Point cell) const = 0;
  [[nodiscard]] virtual std::string spell(Value value) const = 0;
  /// The cells that lines are drawn with, if the grid is a drawing of a maze.
  [[nodiscard]] virtual Mask ink() const;

  /// A value to write, spelled as in a selector.
  struct Change {
    Point cell;
    std::string value;
  };
  [[nodiscard]] virtual std::string write(std::span<const Change> changes) const = 0;

 protected:
  /// What an edit writes when the user has not said.
  struct DefaultTiles {
    std::string floor{};  ///< Empty to copy the nearest floor.
    std::string wall{};
    bool copies_walls = true;  ///< If so, `wall` is only for a level that has none to copy.
  };

  /// Nothing if no cell could hold it.
  [[nodiscard]] virtual std::optional<Value> parse_value(std::string_view text) const = 0;
  [[nodiscard]] virtual DefaultTiles default_tiles() const = 0;

  /// The cells whose value passes `test`.
  template <class Test>
  [[nodiscard]] Mask cells_where(Test test) const {
    const Frame size = frame({});
    Mask cells(size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) cells.set({x, y}, test(value_at({x, y})));
    }
    return cells;
  }

 private:
  [[nodiscard]] std::string value_for(const Edit& edit, const WriteRequest& request,
                                      const DefaultTiles& usual, Donors& donors) const;
};

}  // namespace gridtune
