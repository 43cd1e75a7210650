#include <fmt/core.h>

#include "gridtune/files.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/pictures.hpp"

namespace gridtune::app {
namespace {

/// The file with its rows, which are views into it, replaced by the completed ones.
std::string fill_in(const Text& file, std::span<const std::string_view> rows,
                    std::span<const std::string> completed) {
  std::string text(file.view());
  for (std::size_t y = 0; y < rows.size(); ++y) {
    text.replace(rows[y].data() - file.view().data(), rows[y].size(), completed[y]);
  }
  return file.encode(text);
}

void print_clash(const std::array<Point, 2>& clash, std::span<const Point> repaints,
                 std::FILE* stream) {
  constexpr std::size_t most_listed = 20;
  print_line(fmt::format("impossible: the cells {} and {} clash", to_string(clash[0]),
                         to_string(clash[1])),
             stream);
  std::string cells;
  for (const Point cell : repaints.first(std::min(repaints.size(), most_listed))) {
    cells += " " + to_string(cell);
  }
  print_line(fmt::format("  repaint at least {}:{}{}", count_of(std::ssize(repaints), "given cell"),
                         cells, repaints.size() > most_listed ? " ..." : ""),
             stream);
}

}  // namespace

Exit run_checkerboard(const Input& input, const std::optional<std::string>& output) {
  const Subject subject{input.files.front()};
  return reporting_errors(input, subject, [&] {
    const Text file(read_input(subject.file));
    const std::vector<std::string_view> rows = parse_board(file.view());
    const CheckerboardResult result = complete_checkerboard(rows);
    if (result.possible && output) write_output(*output, fill_in(file, rows, result.rows));

    std::FILE* const stream = summary_stream(output);
    const auto picture = [&](const PictureOptions& options) {
      return Picture(rows, result, options);
    };
    if (input.json) {
      show_picture(input, subject, picture);
      print_json(report(subject, result), stream);
    } else if (result.clash) {
      print_clash(*result.clash, result.repaints, stream);
    } else if (output) {
      print_line("possible", stream);
    } else {
      for (const std::string& row : result.rows) print(row + '\n');
    }
    if (!input.json) show_picture(input, subject, picture, stream == stdout);
    return result.possible ? Exit::yes : Exit::no;
  });
}

}  // namespace gridtune::app
