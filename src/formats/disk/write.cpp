// Replacing a file so that it is at every moment either the whole old one or the whole new one.
#include <algorithm>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "gridtune/files.hpp"

#include "formats/disk/guards.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

void write_all(std::FILE* file, std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size()) throw_errno();
  if (std::fflush(file) != 0) throw_errno();
}

void flush_to_disk(std::FILE* file) {
#ifdef _WIN32
  if (_commit(_fileno(file)) != 0) throw_errno();
#else
  if (fsync(fileno(file)) != 0 && errno != EINVAL) throw_errno();
#endif
}

// Only a privileged user may give a file away, and for anyone else the new owner is right enough.
void copy_owner([[maybe_unused]] const fs::path& from, [[maybe_unused]] std::FILE* to) {
#ifndef _WIN32
  struct stat old = {};
  if (stat(from.c_str(), &old) != 0 || fchown(fileno(to), old.st_uid, old.st_gid) == 0) return;
  [[maybe_unused]] const int group_only = fchown(fileno(to), static_cast<uid_t>(-1), old.st_gid);
#endif
}

/// A new file beside the one that it is to replace. Unless it does, it is removed again.
class TemporaryFile {
 public:
  explicit TemporaryFile(fs::path target)
      : target_(std::move(target)),
        path_(target_.parent_path() /
              (".gridtune-" + std::to_string(std::random_device()()) + ".tmp")),
        stream_(open_stream(path_, "wbx")) {}
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    stream_.reset();
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  void write(std::string_view bytes) {
    if (const fs::file_status old = fs::status(target_); fs::exists(old)) {
      copy_owner(target_, stream_.get());
      fs::permissions(path_, old.permissions());
    }
    write_all(stream_.get(), bytes);
    flush_to_disk(stream_.get());
    if (std::fclose(stream_.release()) != 0) throw_errno();
  }

  void replace_target() const { fs::rename(path_, target_); }

 private:
  HeldSignals signals_;  ///< First, so that it outlasts the file.
  fs::path target_;
  fs::path path_;
  Stream stream_;
};

}  // namespace

bool write_file_if_current(const fs::path& path, std::string_view bytes,
                           std::span<const FileVersion> read_from) {
  const auto all_current = [&] { return std::ranges::all_of(read_from, is_current); };
  return naming_failure(path.string(), "cannot write", [&] {
    const fs::file_status status = fs::status(path);
    if (fs::is_directory(status)) throw Error("this is a folder, not a file");
    // This first look spares a write that is bound to be thrown away, in a folder that may be gone.
    if (!all_current()) return false;
    // A device or a pipe has no old contents to keep, and must not be renamed over.
    if (fs::is_other(status)) {
      write_all(open_stream(path, "wb").get(), bytes);
      return true;
    }
    const fs::path target = follow_links(path);
    const ReplacementLock lock(target);
    TemporaryFile temporary(target);
    temporary.write(bytes);
    if (!all_current()) return false;
    temporary.replace_target();
    return true;
  });
}

void write_file(const fs::path& path, std::string_view bytes) {
  static_cast<void>(write_file_if_current(path, bytes, {}));
}

}  // namespace gridtune
