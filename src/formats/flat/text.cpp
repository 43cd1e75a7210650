// Text levels. Those in gridtune's own glyphs are read in bulk, and any others as a table.
#include "base/strings.hpp"
#include "formats/flat/glyph_source.hpp"
#include "formats/flat/glyph_table.hpp"
#include "formats/flat/text_lines.hpp"
#include "formats/splice.hpp"
#include "grid/glyph_kernels.hpp"
#include "grid/text_level.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

class TextSource final : public GlyphSource {
 public:
  TextSource(std::filesystem::path file, const SharedText& text, Table table, Glyphs glyphs,
             Reopen reopen)
      : GlyphSource(std::move(file), text, split_rows(text->view(), table.block, level_alphabet)),
        block_(table.block),
        notes_(std::move(table.notes)),
        glyphs_(glyphs),
        reopen_(std::move(reopen)) {}

  [[nodiscard]] std::optional<std::string> own_version() const override {
    return version_of(block_);
  }

  [[nodiscard]] std::optional<std::string> with_level_of(const Source& other) const override {
    const auto* const theirs = dynamic_cast<const TextSource*>(&other);
    if (theirs == nullptr) return std::nullopt;
    Splices splices;
    splices.replace(Span::of(block_, text()), std::string(theirs->block_));
    return encode(splices.apply(text()));
  }

  [[nodiscard]] Notes remarks() const override { return notes_; }
  [[nodiscard]] std::optional<Level> own_level(const ReadOptions& /*options*/,
                                               Notes& /*notes*/) const override {
    return level_from_rows(text(), rows(), glyphs_);
  }

  [[nodiscard]] std::string own_walls() const override { return ""; }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return reopen_(std::move(bytes), file);
  }

  [[nodiscard]] std::optional<std::string> restate(const Level& edited) const override {
    const auto is_native = [](std::string_view row) {
      return row.find_first_of("J@") == std::string_view::npos;
    };
    const std::string glyphs = to_text(edited);
    if (glyphs_ == Glyphs::fire || glyphs_ == Glyphs::bapc ||
        !std::ranges::all_of(rows(), is_native))
      return std::nullopt;
    std::vector<Change> changes;
    for (int y = 0; y < edited.height(); ++y) {
      for (int x = 0; x < edited.width(); ++x) {
        const char glyph = glyphs[static_cast<std::size_t>(y) * (edited.width() + 1) + x];
        if (glyph != rows()[y][x]) changes.push_back({{x, y}, {glyph}});
      }
    }
    return write(changes);
  }

 private:
  [[nodiscard]] DefaultTiles default_tiles() const override {
    return {.floor = ".", .wall = "#", .copies_walls = false};
  }

  std::string_view block_;
  Notes notes_;
  Glyphs glyphs_;
  Reopen reopen_;
};

bool is_evenly_indented(std::string_view block) {
  std::set<std::size_t> indents;
  for (WholeLines lines(block); const auto line = lines.next();)
    indents.insert(line->find_first_not_of(blanks));
  indents.erase(std::string_view::npos);
  return indents.size() < 2;
}

/// Rows of other lengths are a fault in a native level, unless their indents or the user's naming
/// of the walls says that it is another kind.
bool is_native(std::string_view block, const ReadOptions& options) {
  Lines lines(block);
  std::optional<std::string_view> row = lines.next();
  if (row && is_header(*row, "", "")) row = lines.next();
  const std::size_t width = row ? row->size() : 0;
  bool is_ragged = false;
  for (; row; row = lines.next()) {
    if (find_stray(*row, level_alphabet) != std::string_view::npos) return false;
    is_ragged |= row->size() != width;
  }
  if (is_ragged && (names_wall_glyphs(options) || !is_evenly_indented(block))) return false;
  const bool has_other_walls = !contains(block, "#") && block.find('@') != block.rfind('@');
  return !has_other_walls || options.glyphs != Glyphs::detect;
}

std::shared_ptr<const Source> open_text(const std::filesystem::path& file, SharedText text,
                                        Table table, const ReadOptions& options, Reopen reopen) {
  if (is_native(table.block, options))
    return std::make_shared<TextSource>(file, text, std::move(table), options.glyphs,
                                        std::move(reopen));
  const bool is_sokoban = contains(table.block, "$") && contains(table.block, "#");
  read_glyph_table(text->view(), is_sokoban || names_wall_glyphs(options), table);
  return open_table(file, std::move(text), std::move(table), std::move(reopen));
}

}  // namespace

ParsedFile read_text(SharedText text, const std::filesystem::path& file) {
  return read_blocks({Format::text, find_text_levels, open_text}, std::move(text), file);
}

}  // namespace gridtune
