#include "service/picture_file.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"

namespace gridtune::service {
namespace {

using Encoder = std::string (Picture::*)() const;

Encoder encoder_for(const std::string& file) {
  const std::string extension = to_lower(std::filesystem::path(file).extension().string());
  if (extension == ".png") return &Picture::png;
  if (extension == ".svg") return &Picture::svg;
  if (extension == ".gif") return &Picture::gif;
  throw Error("a picture's name must end in .png, .svg or .gif", {file});
}

}  // namespace

Output picture_output(const std::string& file) {
  encoder_for(file);
  return {file, "the picture"};
}

PictureOptions labels_for(const Subject& subject) {
  const std::string name = std::filesystem::path(subject.file).filename().string();
  return {title_of({name, subject.level}), subject.origin};
}

void write_picture(const std::string& file, const Picture& picture, const FrontEnd& front) {
  write_output(file, (picture.*encoder_for(file))(), front);
}

}  // namespace gridtune::service
