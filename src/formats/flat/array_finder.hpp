// Finds the grids in source code and in what programs print: a list of rows, a list of strings, a
// flat list, one string of several lines, or strings that are joined into one.
#pragma once

#include <string_view>
#include <vector>

namespace gridtune {

struct CodeArray {
  std::string_view text;
  std::vector<std::string_view> rows{};  ///< None if it is one string of several lines.
  std::size_t width = 0;                 ///< Of the first.
  bool is_glyphs = false;
  bool is_wordy = false;         ///< Its strings are mostly letters, and may well be words.
  bool is_cut_at_lines = false;  ///< It is flat, and the code does not say how wide.
  const char* ellipsis = nullptr;
  const char* misfit = nullptr;  ///< An item among its rows that is no row.
};

/// In the order of the code. Throws Error if one is cut short, or if brackets nest too deep.
[[nodiscard]] std::vector<CodeArray> find_arrays(std::string_view code);

/// The cells of a row that is not glyphs.
[[nodiscard]] std::vector<std::string_view> split_scalars(std::string_view row);

}  // namespace gridtune
