// All that the library asks of the operating system, which posix.cpp and windows.cpp each answer.
// Of the formats, only this folder touches the disk. A failure is a std::system_error.
#pragma once

#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <thread>

#include "gridtune/files.hpp"

namespace gridtune::disk {

[[nodiscard]] Files::Kind kind_of(const std::filesystem::path& path);
/// Whether it is a folder that the system hides, or a link to one that a directory iterator would
/// follow.
[[nodiscard]] bool is_left_out_of_walks(const std::filesystem::path& path);
/// From the root, and without `.` and `..`, but with links left as they are. Where case does not
/// matter, it is spelt as on the disk.
[[nodiscard]] std::filesystem::path whole_path(const std::filesystem::path& path);
/// The same through every link, even one to a file that does not exist yet.
[[nodiscard]] std::filesystem::path real_path(const std::filesystem::path& path);
/// The name to replace, so that a link to the file stays a link.
[[nodiscard]] std::filesystem::path follow_links(std::filesystem::path path);
/// A name for whatever a shell has opened as standard input.
[[nodiscard]] std::filesystem::path path_of_standard_input();
/// Of the real paths of two files that need not exist.
[[nodiscard]] bool is_same_name(const std::filesystem::path& a, const std::filesystem::path& b);
/// Of a regular file; 0 for anything else.
[[nodiscard]] std::int64_t count_hard_links(const std::filesystem::path& file);

struct CloseStream {
  void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

enum class Access : std::uint8_t { read, write_device, write_new_file };

/// Each of these passes bytes as they are.
[[nodiscard]] Stream open_stream(const std::filesystem::path& path, Access access);
[[nodiscard]] std::FILE* standard_input();

/// 0 unless it is a regular file.
[[nodiscard]] std::int64_t size_of(std::FILE* stream);

struct Mapping {
  std::shared_ptr<const void> owner;
  std::string_view bytes;
};

/// Nothing for a pipe, a file that is partly read or past the limit, or a system without mmap.
[[nodiscard]] std::optional<Mapping> try_mapping(std::FILE* stream);

void flush_to_disk(std::FILE* stream);
/// Gives a new file the owner and the permissions of `from`, as far as this user may.
void copy_permissions(const std::filesystem::path& from, const std::filesystem::path& to,
                      std::FILE* stream);

/// Takes what keeps every other gridtune, in this process or another, from replacing the file.
/// Editors do not take it. Null if another has it; throws if the file may not be written.
[[nodiscard]] std::shared_ptr<void> try_lock(const std::filesystem::path& file);
/// Renames in one step. False if the system refuses because a program has either file open.
[[nodiscard]] bool try_replace(const std::filesystem::path& from, const std::filesystem::path& to);

/// A virus scanner, an indexer or an editor that is reloading lets go of a file well within this.
inline constexpr std::chrono::seconds longest_brief_use(2);
inline constexpr const char* in_use = "another program has the file open; close it there";

/// Calls `attempt` until it succeeds. False if it has not after `patience`.
bool keep_trying(std::chrono::seconds patience, const auto& attempt) {
  constexpr std::chrono::milliseconds pause(5);
  const auto end = std::chrono::steady_clock::now() + patience;
  while (!attempt()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(pause);
  }
  return true;
}

/// Holds back Ctrl-C and the like, and lets them in afterwards. On POSIX that is for this thread,
/// and on Windows for the whole program.
class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

#ifndef _WIN32
  [[nodiscard]] static sigset_t endings();

 private:
  sigset_t before_{};
#endif
};

}  // namespace gridtune::disk
