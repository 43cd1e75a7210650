// Reading whole files from the disk and from standard input.
#include <algorithm>
#include <deque>

#include "gridtune/files.hpp"

#include "base/file_names.hpp"
#include "formats/disk/failure.hpp"
#include "formats/disk/system.hpp"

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

std::string read_all(std::FILE* file) {
  // What a pipe holds at once, and so most piped levels.
  constexpr std::size_t unknown_size = std::size_t{1} << 16;
  const auto expected = static_cast<std::size_t>(disk::size_of(file));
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

class DiskFiles final : public Files {
 public:
  [[nodiscard]] Kind kind(const fs::path& path) const override { return disk::kind_of(path); }

  [[nodiscard]] std::string read(const fs::path& file) const override { return read_file(file); }

  [[nodiscard]] std::vector<fs::path> list(const fs::path& folder,
                                           std::string_view extension) const override {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::end(entry);
         entry.increment(error)) {
      if (to_name(entry->path().extension()) == extension && kind(*entry) == Kind::file)
        found.push_back(*entry);
    }
    std::ranges::sort(found);
    return found;
  }

  [[nodiscard]] fs::path real_path(const fs::path& path) const override {
    return disk::real_path(path);
  }
};

}  // namespace

std::string read_file(const fs::path& path) {
  return naming_failure(to_name(path), "cannot read", [&] {
    if (disk::kind_of(path) == Files::Kind::folder) throw Error("this is a folder, not a file");
    return read_all(disk::open_stream(path, disk::Access::read).get());
  });
}

std::string read_standard_input() {
  return naming_failure("<stdin>", "cannot read", [] { return read_all(disk::standard_input()); });
}

Text Text::map_file(const fs::path& path) {
  return naming_failure(to_name(path), "cannot read", [&] {
    const auto mapping = disk::kind_of(path) == Files::Kind::file
                             ? disk::try_mapping(disk::open_stream(path, disk::Access::read).get())
                             : std::nullopt;
    return mapping ? Text(mapping->owner, mapping->bytes) : Text(read_file(path));
  });
}

Text Text::map_standard_input() {
  return naming_failure("<stdin>", "cannot read", [] {
    const std::optional<disk::Mapping> mapping = disk::try_mapping(disk::standard_input());
    return mapping ? Text(mapping->owner, mapping->bytes) : Text(read_standard_input());
  });
}

std::shared_ptr<const Files> disk_files() { return std::make_shared<DiskFiles>(); }

std::string version_of(std::string_view bytes) {
  return std::to_string(bytes.size()) + "-" + std::to_string(std::hash<std::string_view>()(bytes));
}

bool is_current(const FileVersion& read) {
  const Files::Kind kind = disk::kind_of(read.file);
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
