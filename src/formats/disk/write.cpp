// Replacing a file so that it is at every moment either the whole old one or the whole new one.
#include <algorithm>
#include <random>

#include "gridtune/files.hpp"

#include "base/file_names.hpp"
#include "formats/disk/failure.hpp"
#include "formats/disk/system.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

void write_all(std::FILE* file, std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size()) throw_errno();
  if (std::fflush(file) != 0) throw_errno();
}

/// Null for a file that does not exist.
std::shared_ptr<void> lock_for_replacing(const fs::path& file) {
  // A gridtune holds the lock for one write. Whatever holds it for longer may be waiting for us.
  constexpr std::chrono::seconds longest_wait(20);
  std::shared_ptr<void> lock;
  const auto take = [&] {
    if (disk::kind_of(file) == Files::Kind::missing) return true;
    lock = disk::try_lock(file);
    return lock != nullptr;
  };
  if (!disk::keep_trying(longest_wait, take))
    throw Error("cannot write: another program keeps the file locked");
  return lock;
}

/// A new file beside the one that it is to replace. Unless it does, it is removed again.
class TemporaryFile {
 public:
  explicit TemporaryFile(fs::path target)
      : target_(std::move(target)),
        path_(target_.parent_path() /
              to_path(".gridtune-" + std::to_string(std::random_device()()) + ".tmp")),
        stream_(disk::open_stream(path_, disk::Access::write_new_file)) {}
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    stream_.reset();
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  void write(std::string_view bytes) {
    disk::copy_permissions(target_, path_, stream_.get());
    write_all(stream_.get(), bytes);
    disk::flush_to_disk(stream_.get());
    if (std::fclose(stream_.release()) != 0) throw_errno();
  }

  [[nodiscard]] bool try_replace_target() const { return disk::try_replace(path_, target_); }

 private:
  disk::HeldSignals signals_;  ///< First, so that it outlasts the file.
  fs::path target_;
  fs::path path_;
  disk::Stream stream_;
};

}  // namespace

bool write_file_if_current(const fs::path& path, std::string_view bytes,
                           std::span<const FileVersion> read_from) {
  const auto all_current = [&] { return std::ranges::all_of(read_from, is_current); };
  return naming_failure(to_name(path), "cannot write", [&] {
    const Files::Kind kind = disk::kind_of(path);
    if (kind == Files::Kind::folder) throw Error("this is a folder, not a file");
    // This first look spares a write that is bound to be thrown away, in a folder that may be gone.
    if (!all_current()) return false;
    // A device or a pipe has no old contents to keep, and must not be renamed over.
    if (kind == Files::Kind::other) {
      write_all(disk::open_stream(path, disk::Access::write_device).get(), bytes);
      return true;
    }
    const fs::path target = disk::follow_links(path);
    const std::shared_ptr<void> lock = lock_for_replacing(target);
    TemporaryFile temporary(target);
    temporary.write(bytes);
    // Whoever has the file open may be writing it, so each attempt has a check of its own.
    bool is_unchanged = true;
    const auto replace = [&] {
      is_unchanged = all_current();
      return !is_unchanged || temporary.try_replace_target();
    };
    if (!disk::keep_trying(disk::longest_brief_use, replace))
      throw Error(std::string("cannot write: ") + disk::in_use);
    return is_unchanged;
  });
}

void write_file(const fs::path& path, std::string_view bytes) {
  static_cast<void>(write_file_if_current(path, bytes, {}));
}

}  // namespace gridtune
