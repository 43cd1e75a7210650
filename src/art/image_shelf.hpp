// The images that one picture is drawn from, each decoded once.
#pragma once

#include "formats/layered/artwork.hpp"

namespace gridtune {

class ImageShelf {
 public:
  explicit ImageShelf(SharedFiles files) : linked_(std::move(files)) {}

  /// Null if it cannot be read, and `problems` then says why.
  [[nodiscard]] const Bitmap* open(const ImageFile& file);

  [[nodiscard]] const SharedFiles& files() const { return linked_.files(); }
  [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }
  [[nodiscard]] const std::vector<FileVersion>& read_from() const { return linked_.versions(); }

 private:
  [[nodiscard]] Bitmap load(const ImageFile& file);

  LinkedFiles linked_;
  std::map<ImageFile, std::optional<Bitmap>> images_;
  std::int64_t pixels_ = 0;
  std::vector<std::string> problems_;
};

}  // namespace gridtune
