#include <fmt/core.h>

#include "base/strings.hpp"
#include "cli/display.hpp"
#include "service/checkerboard_job.hpp"

namespace gridtune::app {
namespace {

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

Exit run(const CheckerboardCommand& /*command*/, const Input& input) {
  const Subject subject{input.files.front()};
  const std::vector<service::Output> pictures = picture_outputs(input);
  return reporting_errors(input, subject, [&] {
    const service::CompletedBoard board =
        service::complete_board(subject.file, input.output, pictures, front_end(input));
    const CheckerboardResult& result = board.result;
    std::FILE* const stream = summary_stream(input);
    const auto picture = [&](const PictureOptions& options) {
      return Picture(board.rows, result, options);
    };
    if (input.json) {
      show_picture(input, subject, picture);
      print_json(report(subject, result), stream);
    } else if (result.clash) {
      print_clash(*result.clash, result.repaints, stream);
    } else if (input.output) {
      print_line("possible", stream);
    } else {
      for (const std::string& row : result.rows) print(row + '\n');
    }
    if (!input.json) show_picture(input, subject, picture, stream == stdout);
    return result.possible ? Exit::yes : Exit::no;
  });
}

}  // namespace gridtune::app
