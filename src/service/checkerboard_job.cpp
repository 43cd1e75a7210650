#include "service/checkerboard_job.hpp"

#include "base/file_names.hpp"
#include "service/save.hpp"

namespace gridtune::service {
namespace {

std::string filled_in(const CompletedBoard& board) {
  const std::string_view given = board.text.view();
  std::string text(given);
  for (std::size_t y = 0; y < board.rows.size(); ++y)
    text.replace(board.rows[y].data() - given.data(), board.rows[y].size(), board.result.rows[y]);
  return board.text.encode(text);
}

}  // namespace

CompletedBoard complete_board(const std::string& file, const std::optional<std::string>& output,
                              std::vector<Output> other_outputs, const FrontEnd& front) {
  std::string bytes = read_input(file);
  std::vector<FileVersion> read_from{{input_path(file), version_of(bytes)}};
  if (output) other_outputs.push_back({*output, "the completed board", input_path(file)});
  require_distinct(read_from, other_outputs);

  CompletedBoard board{Text(std::move(bytes))};
  board.rows = parse_board(board.text.view());
  board.result = complete_checkerboard(board.rows);
  if (!board.result.possible || !output) return board;

  const std::filesystem::path written = to_path(*output);
  if (*output != "-" && is_same_file(input_path(file), written)) {
    read_from.front().file = written;
  } else {
    read_from.clear();
  }
  if (!write_output(*output, filled_in(board), front, read_from)) throw ChangedOnDisk(written);
  return board;
}

}  // namespace gridtune::service
