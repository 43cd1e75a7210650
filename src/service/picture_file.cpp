#include "service/picture_file.hpp"

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "image/gif.hpp"

namespace gridtune::service {
namespace {

using Encoder = std::string (Picture::*)() const;

Encoder encoder_for(const std::string& file) {
  const std::string extension = to_lower(to_name(to_path(file).extension()));
  if (extension == ".png") return &Picture::png;
  if (extension == ".svg") return &Picture::svg;
  if (extension == ".gif") return &Picture::gif;
  throw Error("a picture's name must end in .png, .svg or .gif", {file});
}

}  // namespace

Output picture_output(const std::string& file) {
  try {
    if (encoder_for(file) == &Picture::gif) require_gif();
  } catch (const Error& error) {
    throw error.in_file(file);
  }
  return {file, "the picture"};
}

PictureOptions labels_for(const Subject& subject) {
  const std::string name = to_name(to_path(subject.file).filename());
  return {title_of({name, subject.level}), subject.origin};
}

Art art_for_picture(const std::function<Art()>& draw, const Subject& subject,
                    std::span<const Output> outputs, const FrontEnd& front) {
  Art picture;
  try {
    picture = draw();
  } catch (const Error& error) {
    front.note(subject, error.cause() + std::string(", so it is not drawn"));
  }
  require_no_image(picture, outputs);
  for (const Message& note : picture.notes()) front.note(subject, note);
  return picture;
}

void require_no_image(const Art& picture, std::span<const Output> outputs) {
  for (const Output& output : outputs) {
    for (const FileVersion& image : picture.read_from()) {
      if (is_same_file(image.file, to_path(output.file)))
        throw Error(output.what + " would replace an image that the level is drawn from",
                    {output.file});
    }
  }
}

void write_picture(const std::string& file, const Picture& picture, const FrontEnd& front) {
  write_output(file, (picture.*encoder_for(file))(), front);
}

}  // namespace gridtune::service
