#include "cli/edits.hpp"

#include <fmt/core.h>

namespace gridtune::app {

std::string cells_text(const Edit& edit, Point origin) {
  const Point cell = edit.cell + origin;
  const Point step = step_across(edit.to);
  return to_string(cell) + (step == Point{} ? "" : " and " + to_string(cell + step));
}

void print_edits(std::span<const Edit> edits, Point origin, std::FILE* stream) {
  constexpr std::size_t most_listed = 40;
  for (const Edit& edit : edits.first(std::min(edits.size(), most_listed))) {
    print_line(
        fmt::format("  {} the wall {} {}", adds_wall(edit.to) ? "add" : "remove",
                    step_across(edit.to) == Point{} ? "at" : "between", cells_text(edit, origin)),
        stream);
  }
  if (edits.size() > most_listed) {
    print_line(fmt::format("  and {} more; --json lists them all", edits.size() - most_listed),
               stream);
  }
}

bool show_edits(const Input& input, const service::Editor& editor, const TuneResult& result,
                const Art& art, bool on_terminal) {
  const LoadedLevel& loaded = editor.level();
  const Art after = result.edits.empty() ? art : art_after(input, loaded, art, [&] {
    return editor.rewrite(result.edits);
  });
  const auto picture = [&](const PictureOptions& options) {
    return Picture(loaded.document.level(), result, options);
  };
  return show_picture(input, loaded.subject, picture, on_terminal, art, after);
}

}  // namespace gridtune::app
