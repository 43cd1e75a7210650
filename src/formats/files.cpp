#include "gridtune/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <random>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "gridtune/error.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

File open(const fs::path& path, const char* mode) {
#ifdef _WIN32
  File file(_wfopen(path.c_str(), fs::path(mode).c_str()));
#else
  File file(std::fopen(path.c_str(), mode));
#endif
  if (!file) throw_errno();
  return file;
}

std::string read_all(std::FILE* file, std::uintmax_t expected) {
  constexpr std::size_t limit = max_file_bytes;
  constexpr std::size_t least_block = 4096;
  std::string bytes;
  std::size_t size = 0;
  // One byte more than expected, so that the first read also finds the end.
  for (std::size_t room = std::max<std::uintmax_t>(expected + 1, least_block);; room *= 2) {
    if (std::max<std::uintmax_t>(expected, size) > limit) {
      throw Error("the file is past the limit of 1 GiB");
    }
    bytes.resize(std::min(room, limit + 1));
    size += std::fread(&bytes[size], 1, bytes.size() - size, file);
    if (size < bytes.size()) break;
  }
  if (std::ferror(file) != 0) throw_errno();
  bytes.resize(size);
  return bytes;
}

struct Mapping {
  std::shared_ptr<const void> owner;
  std::string_view bytes;
};

/// Nothing for a pipe, a file that is partly read or past the limit, or a system without mmap.
std::optional<Mapping> try_mapping([[maybe_unused]] std::FILE* file) {
#ifdef MAP_POPULATE
  struct stat status = {};
  if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode) ||
      status.st_size > max_file_bytes || std::ftell(file) != 0) {
    return std::nullopt;
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  void* const address = mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, fileno(file), 0);
  if (address != MAP_FAILED) {
    return Mapping{{address, [size](void* mapped) { munmap(mapped, size); }},
                   {static_cast<const char*>(address), size}};
  }
#endif
  return std::nullopt;
}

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

// Unlike fs::canonical, this follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;
  for (int links = 0; links < most_links && fs::is_symlink(path); ++links) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

void replace_file(const fs::path& path, std::string_view bytes) {
  const bool exists = fs::exists(path);
  // A rename would go past a read-only flag, so ask for the permission that a write would need.
  if (exists) open(path, "r+b");

  const fs::path temporary =
      path.parent_path() / (".gridtune-" + std::to_string(std::random_device()()) + ".tmp");
  File file = open(temporary, "wbx");
  try {
    if (exists) {
      copy_owner(path, file.get());
      fs::permissions(temporary, fs::status(path).permissions());
    }
    write_all(file.get(), bytes);
    flush_to_disk(file.get());
    if (std::fclose(file.release()) != 0) throw_errno();
    fs::rename(temporary, path);
  } catch (...) {
    file.reset();
    std::error_code ignored;
    fs::remove(temporary, ignored);
    throw;
  }
}

/// Runs `action`, and turns any failure into an Error that names the file.
template <class Action>
auto blaming(const std::string& file, const std::string& failure, Action action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    throw Error(failure + ": " + error.code().message(), {file});
  } catch (const Error& error) {
    throw error.in_file(file);
  }
}

}  // namespace

std::string read_file(const fs::path& path) {
  return blaming(path.string(), "cannot read", [&] {
    const fs::file_status status = fs::status(path);
    if (fs::is_directory(status)) throw Error("this is a folder, not a file");
    return read_all(open(path, "rb").get(), fs::is_regular_file(status) ? fs::file_size(path) : 0);
  });
}

std::string read_standard_input() {
  return blaming("<stdin>", "cannot read", [] {
    std::uintmax_t expected = 0;
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#else
    struct stat status = {};
    if (fstat(STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode)) expected = status.st_size;
#endif
    return read_all(stdin, expected);
  });
}

Text Text::map_file(const fs::path& path) {
  return blaming(path.string(), "cannot read", [&] {
    const auto mapping =
        fs::is_regular_file(path) ? try_mapping(open(path, "rb").get()) : std::nullopt;
    return mapping ? Text(mapping->owner, mapping->bytes) : Text(read_file(path));
  });
}

Text Text::map_standard_input() {
  return blaming("<stdin>", "cannot read", [] {
    const std::optional<Mapping> mapping = try_mapping(stdin);
    return mapping ? Text(mapping->owner, mapping->bytes) : Text(read_standard_input());
  });
}

void write_file(const fs::path& path, std::string_view bytes) {
  blaming(path.string(), "cannot write", [&] {
    const fs::file_status status = fs::status(path);
    if (fs::is_directory(status)) throw Error("this is a folder, not a file");
    // A device or a pipe has no old contents to keep, and must not be renamed over.
    if (fs::is_other(status)) {
      write_all(open(path, "wb").get(), bytes);
    } else {
      replace_file(follow_links(path), bytes);
    }
  });
}

}  // namespace gridtune
