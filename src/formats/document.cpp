#include "gridtune/document.hpp"

#include "gridtune/files.hpp"

#include "grid/text_level.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {

struct Document::Contents {
  Contents(std::string bytes, Glyphs glyphs)
      : text(std::move(bytes)),
        rows(split_rows(text.view(), text.view(), level_alphabet)),
        level(level_from_rows(text.view(), rows, glyphs)) {}

  Text text;
  std::vector<std::string_view> rows;
  Level level;
};

Document::Document(std::string bytes, const std::string& name, Glyphs glyphs) {
  try {
    contents_ = std::make_shared<Contents>(std::move(bytes), glyphs);
  } catch (const Error& error) {
    throw error.in_file(name);
  }
}

const Level& Document::level() const { return contents_->level; }

std::string Document::rewrite(std::span<const Edit> edits) const {
  const std::string_view original = contents_->text.view();
  std::string text(original);
  for (const auto [cell, to] : edits) {
    text[&contents_->rows[cell.y][cell.x] - original.data()] = to == Tile::wall ? '#' : '.';
  }
  return contents_->text.encode(text);
}

}  // namespace gridtune
