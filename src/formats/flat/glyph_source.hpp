// The formats with one character to a cell.
#pragma once

#include "gridtune/error.hpp"

#include "formats/flat/flat_source.hpp"
#include "formats/readers.hpp"

namespace gridtune {

class GlyphSource : public FlatSource {
 public:
  /// `rows` are views into `text`, and equally long.
  GlyphSource(std::filesystem::path file, SharedText text, std::vector<std::string_view> rows)
      : FlatSource(std::move(file)), text_(std::move(text)), rows_(std::move(rows)) {}

  [[nodiscard]] Frame frame(std::span<const Selector> /*walls*/) const override {
    return {static_cast<int>(rows_[0].size()), static_cast<int>(rows_.size())};
  }

 protected:
  [[nodiscard]] std::string_view text() const { return text_->view(); }
  [[nodiscard]] std::string encode(std::string_view edited) const { return text_->encode(edited); }
  [[nodiscard]] std::span<const std::string_view> rows() const { return rows_; }

  [[nodiscard]] Value value_at(Point cell) const override {
    return static_cast<unsigned char>(rows_[cell.y][cell.x]);
  }
  [[nodiscard]] std::optional<Value> parse_value(std::string_view glyph) const override {
    return glyph.size() == 1 ? std::optional<Value>(static_cast<unsigned char>(glyph[0]))
                             : std::nullopt;
  }
  [[nodiscard]] std::string spell(Value value) const override {
    return std::string(1, static_cast<char>(value));
  }

  [[nodiscard]] std::string write(std::span<const Change> changes) const override {
    std::string edited(text());
    for (const auto& [cell, glyph] : changes) {
      if (glyph.size() != 1) throw Error("a tile here is one character, not '" + glyph + "'");
      edited[&rows_[cell.y][cell.x] - text().data()] = glyph[0];
    }
    return encode(edited);
  }

 private:
  SharedText text_;
  std::vector<std::string_view> rows_;
};

}  // namespace gridtune
