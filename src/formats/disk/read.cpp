// Reading whole files from the disk and from standard input.
#include <algorithm>
#include <deque>
#include <optional>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "gridtune/files.hpp"

#include "formats/disk/stream.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

Error past_the_limit() { return Error("the file is past the limit of 1 GiB"); }

/// Reads on from where a first block ended. The blocks are joined only once the size is known to be
/// within the limit, and if memory runs out first, the rest is counted to name the real cause.
std::string read_rest(std::FILE* file, std::string first) {
  // Large enough that each block goes back to the system as soon as it has been joined.
  constexpr std::size_t block_size = std::size_t{1} << 20;
  std::size_t size = first.size();
  std::deque<std::string> blocks{std::move(first)};
  std::string block(block_size, '\0');
  while (const std::size_t count = std::fread(block.data(), 1, block_size, file)) {
    size += count;
    if (size > max_file_bytes) throw past_the_limit();
    try {
      if (!blocks.empty()) blocks.emplace_back(block.data(), count);
    } catch (const std::bad_alloc&) {
      blocks.clear();
    }
  }
  if (blocks.empty()) throw std::bad_alloc();
  std::string bytes;
  bytes.reserve(size);
  for (; !blocks.empty(); blocks.pop_front()) bytes += blocks.front();
  return bytes;
}

/// `expected` is the file's size, or 0 if that is not known.
std::string read_all(std::FILE* file, std::uintmax_t expected) {
  // What a pipe holds at once, and so most piped levels.
  constexpr std::size_t unknown_size = std::size_t{1} << 16;
  if (expected > max_file_bytes) throw past_the_limit();
  // One byte more than expected, so that the first read also finds the end.
  std::string bytes(expected == 0 ? unknown_size : expected + 1, '\0');
  const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), file);
  if (count == bytes.size()) {
    bytes = read_rest(file, std::move(bytes));
  } else {
    bytes.resize(count);
  }
  if (std::ferror(file) != 0) throw_errno();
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

class DiskFiles final : public Files {
 public:
  [[nodiscard]] Kind kind(const fs::path& path) const override {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (!fs::exists(status)) return Kind::missing;
    return fs::is_regular_file(status) ? Kind::file
           : fs::is_directory(status)  ? Kind::folder
                                       : Kind::other;
  }

  [[nodiscard]] std::string read(const fs::path& file) const override { return read_file(file); }

  [[nodiscard]] std::vector<fs::path> list(const fs::path& folder,
                                           std::string_view extension) const override {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::end(entry);
         entry.increment(error)) {
      if (entry->path().extension() == extension && kind(*entry) == Kind::file)
        found.push_back(*entry);
    }
    std::ranges::sort(found);
    return found;
  }

  [[nodiscard]] fs::path real_path(const fs::path& path) const override {
    std::error_code error;
    const fs::path whole = fs::absolute(follow_links(path.empty() ? "." : path), error);
    const fs::path found = fs::weakly_canonical(whole, error);
    return error ? path : found;
  }
};

}  // namespace

std::string read_file(const fs::path& path) {
  return naming_failure(path.string(), "cannot read", [&] {
    const fs::file_status status = fs::status(path);
    if (fs::is_directory(status)) throw Error("this is a folder, not a file");
    return read_all(open_stream(path, "rb").get(),
                    fs::is_regular_file(status) ? fs::file_size(path) : 0);
  });
}

std::string read_standard_input() {
  return naming_failure("<stdin>", "cannot read", [] {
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
  return naming_failure(path.string(), "cannot read", [&] {
    const auto mapping =
        fs::is_regular_file(path) ? try_mapping(open_stream(path, "rb").get()) : std::nullopt;
    return mapping ? Text(mapping->owner, mapping->bytes) : Text(read_file(path));
  });
}

Text Text::map_standard_input() {
  return naming_failure("<stdin>", "cannot read", [] {
    const std::optional<Mapping> mapping = try_mapping(stdin);
    return mapping ? Text(mapping->owner, mapping->bytes) : Text(read_standard_input());
  });
}

std::shared_ptr<const Files> disk_files() { return std::make_shared<DiskFiles>(); }

std::string version_of(std::string_view bytes) {
  return std::to_string(bytes.size()) + "-" + std::to_string(std::hash<std::string_view>()(bytes));
}

bool is_current(const FileVersion& read) {
  const Files::Kind kind = DiskFiles().kind(read.file);
  // A pipe cannot be read a second time, and so cannot say anything else.
  if (kind == Files::Kind::other) return true;
  if (kind != Files::Kind::file) return read.version.empty();
  try {
    return version_of(read_file(read.file)) == read.version;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace gridtune
