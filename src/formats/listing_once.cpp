#include "formats/listing_once.hpp"

#include <map>
#include <mutex>

namespace gridtune {
namespace {

namespace fs = std::filesystem;

class ListedOnce final : public Files {
 public:
  explicit ListedOnce(SharedFiles files) : files_(std::move(files)) {}

  [[nodiscard]] Kind kind(const fs::path& path) const override { return files_->kind(path); }
  [[nodiscard]] std::string read(const fs::path& file) const override { return files_->read(file); }
  [[nodiscard]] fs::path real_path(const fs::path& path) const override {
    return files_->real_path(path);
  }

  [[nodiscard]] std::vector<fs::path> list(const fs::path& folder,
                                           std::string_view extension) const override {
    const std::scoped_lock lock(mutex_);
    const auto [listing, fresh] = listings_.try_emplace({folder.native(), std::string(extension)});
    if (fresh) listing->second = files_->list(folder, extension);
    return listing->second;
  }

 private:
  SharedFiles files_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<fs::path::string_type, std::string>, std::vector<fs::path>> listings_;
};

}  // namespace

SharedFiles listing_once(SharedFiles files) {
  return std::make_shared<ListedOnce>(std::move(files));
}

}  // namespace gridtune
