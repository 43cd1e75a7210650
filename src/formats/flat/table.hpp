// A grid that is written as rows of text. Each format finds the rows and says how one splits into
// cells; reading those, and splicing in new ones, is the same for all.
#pragma once

#include "formats/flat/legend.hpp"
#include "formats/readers.hpp"

namespace gridtune {

using Fields = std::vector<std::string_view>;

struct Table {
  Notation notation = Notation::items;
  std::string_view block{};  ///< All of the text that bears on this level.
  std::vector<std::string_view> rows{};
  /// Gives views into the row, without any quotes.
  std::function<Fields(std::string_view row)> split{};
  std::size_t margin = 0;  ///< The fields at the start of each row that are not cells.
  std::size_t width = 0;   ///< Fields past these are not cells either, and missing ones are blank.
  /// What must stand before a field that is added to a short row. Nothing if none can be.
  std::optional<std::string> separator{};
  Notes notes{};
};

/// Sets the width to what most rows have. Throws Error at a row that has another.
void require_equal_rows(std::string_view text, Table& table);

/// The characters of a row, which are in UTF-8. Throws Error at a byte that is no glyph.
[[nodiscard]] Fields split_glyphs(std::string_view text, std::string_view row);

/// Gives one level of a file, as it would be if the file had other bytes.
using Reopen =
    std::function<std::shared_ptr<const Source>(std::string bytes, const std::filesystem::path&)>;

[[nodiscard]] std::shared_ptr<const Source> open_table(const std::filesystem::path& file,
                                                       SharedText text, Table table, Reopen reopen);

}  // namespace gridtune
