// Each grid in a file of source code is a level.
#include <utility>

#include "formats/flat/array_finder.hpp"
#include "formats/flat/glyph_table.hpp"

namespace gridtune {
namespace {

Table table_of(const CodeArray& array, std::string_view code, const ReadOptions& options) {
  if (array.ellipsis != nullptr) {
    throw Error(
        "the '...' stands for cells that were left out; print the whole array, or save it with "
        "numpy.save or numpy.savetxt",
        place_in(code, array.ellipsis));
  }
  if (array.misfit != nullptr)
    throw Error("this stands among the rows, but is not a row of plain values",
                place_in(code, array.misfit));
  Table table{.block = array.text, .rows = array.rows};
  if (array.is_cut_at_lines)
    table.notes.emplace_back("the array is flat, so each of its lines is taken for a row");
  if (!array.is_glyphs) {
    table.split = split_scalars;
    require_equal_rows(code, table);
    return table;
  }
  if (table.block.starts_with('\\')) table.block.remove_prefix(1);
  for (std::string_view& row : table.rows) {
    if (row.ends_with("\\n")) row.remove_suffix(2);
    if (const std::size_t at = row.find('\\'); at != std::string_view::npos)
      throw Error("a row of glyphs cannot have an escape in it", place_in(code, &row[at]));
  }
  read_glyph_table(code, names_wall_glyphs(options), table);
  return table;
}

}  // namespace

std::optional<ParsedFile> read_arrays(const SharedText& text, const std::filesystem::path& file) {
  std::vector<CodeArray> arrays = find_arrays(text->view());
  if (arrays.empty()) return std::nullopt;
  ParsedFile parsed{.format = Format::array};
  if (arrays.size() > 1) parsed.names = numbered(arrays.size());
  parsed.open = [=, arrays = std::move(arrays)](std::size_t index, const ReadOptions& options) {
    const auto reopen = [=](std::string bytes, const std::filesystem::path& other) {
      const auto again = read_arrays(std::make_shared<Text>(std::move(bytes)), other);
      if (!again || index >= again->names.size()) throw Error("the array would be lost");
      return again->open(index, options);
    };
    return open_table(file, text, table_of(arrays[index], text->view(), options), reopen);
  };
  return parsed;
}

}  // namespace gridtune
