// The formats whose cells are any numbers, glyphs or words: CSV, arrays, and text in any spelling.
#pragma once

#include <unordered_map>

#include "gridtune/error.hpp"

#include "formats/flat/flat_source.hpp"
#include "formats/flat/legend.hpp"

namespace gridtune {

class ValueSource : public FlatSource {
 public:
  [[nodiscard]] Frame frame(std::span<const Selector> /*walls*/) const override {
    return {cells_.width(), cells_.height()};
  }
  [[nodiscard]] std::optional<Level> own_level(const ReadOptions& options,
                                               Notes& notes) const override;
  [[nodiscard]] std::string own_walls() const override;
  void for_each_occupant(const Walls& walls,
                         const std::function<void(const Occupant&)>& visit) const override;

  [[nodiscard]] Value value_at(Point cell) const override { return cells_[cell]; }
  [[nodiscard]] std::string spell(Value value) const override { return values_[value].name; }
  [[nodiscard]] Mask ink() const override;

 protected:
  ValueSource(std::filesystem::path file, Notation notation)
      : FlatSource(std::move(file)), notation_(notation) {}

  [[nodiscard]] Notation notation() const { return notation_; }

  /// The value that this is a spelling of. Values count up from 0 as they are first seen.
  Value intern(std::string_view spelling);
  /// Ends the reading.
  void set_cells(Grid<Value> cells);

  [[nodiscard]] std::optional<Value> parse_value(std::string_view text) const override;
  [[nodiscard]] virtual Error error_at(Point cell, Message message) const = 0;

 private:
  [[nodiscard]] DefaultTiles default_tiles() const override;

  void drop_flip_flags();
  [[nodiscard]] Legend legend_for(bool has_walls) const;
  [[nodiscard]] std::vector<bool> named_by(std::span<const Selector> selectors) const;
  [[nodiscard]] Error refusal_of(Value stray, const Legend& legend) const;
  [[nodiscard]] std::string likely_walls(const Legend& legend) const;
  void note_choices(const Legend& legend, const ReadOptions& options, Notes& notes) const;

  Notation notation_;
  Grid<Value> cells_;
  std::vector<ValueCount> values_;
  std::unordered_map<std::string, Value> by_name_;
};

}  // namespace gridtune
