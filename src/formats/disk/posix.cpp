#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_names.hpp"
#include "formats/disk/failure.hpp"
#include "formats/disk/system.hpp"

namespace gridtune::disk {
namespace {

namespace fs = std::filesystem;

Stream open_in_mode(const fs::path& path, const char* mode) {
  Stream stream(std::fopen(path.c_str(), mode));
  if (!stream) throw_errno();
  return stream;
}

/// Takes the lock if it can. On a file system without locks, the check of versions has to do alone.
bool is_held_elsewhere(int descriptor) {
#ifdef F_OFD_SETLK
  // This kind does not meet the lock of a script that runs `flock level.tmx gridtune ...`.
  struct flock whole = {};
  whole.l_type = F_WRLCK;
  return fcntl(descriptor, F_OFD_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES);
#else
  return flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
#endif
}

}  // namespace

Files::Kind kind_of(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (!fs::exists(status)) return Files::Kind::missing;
  return fs::is_regular_file(status) ? Files::Kind::file
         : fs::is_directory(status)  ? Files::Kind::folder
                                     : Files::Kind::other;
}

bool is_left_out_of_walks(const fs::path& /*path*/) { return false; }

fs::path whole_path(const fs::path& path) {
  std::error_code ignored;
  return normal_path(fs::absolute(path, ignored));
}

// Unlike `canonical`, this follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
  // Linux gives up on a loop of links at the same count.
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::absolute(follow_links(path.empty() ? "." : path), error);
  const fs::path found = fs::weakly_canonical(whole, error);
  return error ? path : found;
}

fs::path path_of_standard_input() { return "/dev/stdin"; }

bool is_same_name(const fs::path& a, const fs::path& b) { return a.native() == b.native(); }

std::int64_t count_hard_links(const fs::path& file) {
  struct stat status = {};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return 0;
  return static_cast<std::int64_t>(status.st_nlink);
}

Stream open_stream(const fs::path& path, Access access) {
  return open_in_mode(path, access == Access::read           ? "rb"
                            : access == Access::write_device ? "wb"
                                                             : "wbx");
}

std::FILE* standard_input() { return stdin; }

std::int64_t size_of(std::FILE* stream) {
  struct stat status = {};
  return fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

std::optional<Mapping> try_mapping([[maybe_unused]] std::FILE* stream) {
#ifdef MAP_POPULATE
  const auto size = static_cast<std::size_t>(size_of(stream));
  if (size == 0 || size > max_file_bytes || std::ftell(stream) != 0) return std::nullopt;
  void* const address =
      mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, fileno(stream), 0);
  if (address != MAP_FAILED) {
    return Mapping{{address, [size](void* mapped) { munmap(mapped, size); }},
                   {static_cast<const char*>(address), size}};
  }
#endif
  return std::nullopt;
}

void flush_to_disk(std::FILE* stream) {
  if (fsync(fileno(stream)) != 0 && errno != EINVAL) throw_errno();
}

void copy_permissions(const fs::path& from, const fs::path& to, std::FILE* stream) {
  struct stat old = {};
  if (stat(from.c_str(), &old) != 0) {
    if (errno == ENOENT) return;
    throw_errno();
  }
  // Only a privileged user may give a file away, and for anyone else the new owner is right enough.
  if (fchown(fileno(stream), old.st_uid, old.st_gid) != 0) {
    [[maybe_unused]] const int group_only =
        fchown(fileno(stream), static_cast<uid_t>(-1), old.st_gid);
  }
  fs::permissions(to, static_cast<fs::perms>(old.st_mode) & fs::perms::mask);
}

std::shared_ptr<void> try_lock(const fs::path& file) {
  // A rename would go past a read-only flag, so this asks for the permission that a write needs.
  Stream stream = open_in_mode(file, "r+b");
  if (is_held_elsewhere(fileno(stream.get()))) return nullptr;
  // The last holder may have put another file under this name since it was opened.
  struct stat locked = {};
  struct stat named = {};
  if (fstat(fileno(stream.get()), &locked) != 0) throw_errno();
  if (stat(file.c_str(), &named) != 0 || locked.st_ino != named.st_ino) return nullptr;
  return stream;
}

bool try_replace(const fs::path& from, const fs::path& to) {
  fs::rename(from, to);
  return true;
}

sigset_t HeldSignals::endings() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&signals, signal);
  return signals;
}

HeldSignals::HeldSignals() {
  const sigset_t signals = endings();
  pthread_sigmask(SIG_BLOCK, &signals, &before_);
}

HeldSignals::~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace gridtune::disk
