#include "cli/pictures.hpp"

#include <filesystem>

#include "gridtune/files.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"

namespace gridtune::app {
namespace {

using Encoder = std::string (Picture::*)() const;

Encoder encoder_for(const std::string& file) {
  std::string extension = std::filesystem::path(file).extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (extension == ".png") return &Picture::png;
  if (extension == ".svg") return &Picture::svg;
  if (extension == ".gif") return &Picture::gif;
  throw Error("a picture's name must end in .png, .svg or .gif", {file});
}

}  // namespace

void validate_image(const Input& input) {
  if (!input.image) return;
  encoder_for(*input.image);
  if (input.files.size() > 1) throw Error("--image takes one level at a time");
  if (std::error_code ignored;
      std::filesystem::equivalent(input.files.front(), *input.image, ignored)) {
    throw Error("the picture would replace the level itself", {*input.image});
  }
}

bool show_picture(const Input& input, const Subject& subject,
                  const std::function<Picture(const PictureOptions&)>& make, bool on_terminal) {
  on_terminal = on_terminal && !input.json && wants_colour(stdout);
  if (!input.image && !on_terminal) return false;
  const Subject brief{std::filesystem::path(subject.file).filename().string(), subject.level};
  const Picture picture = make({title_of(brief), subject.origin});
  if (input.image) write_file(*input.image, (picture.*encoder_for(*input.image))());
  if (on_terminal) {
    // Leaves room for the summary above and the prompt below.
    constexpr int rows_for_text = 6;
    TerminalOptions window = terminal_window();
    window.rows -= rows_for_text;
    print("\n" + picture.terminal(window));
  }
  return on_terminal;
}

}  // namespace gridtune::app
