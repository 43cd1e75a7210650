// What reading and writing share. Of the formats, only this folder touches the disk.
#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "gridtune/error.hpp"

namespace gridtune {

struct CloseStream {
  void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

[[noreturn]] inline void throw_errno() { throw std::system_error(errno, std::generic_category()); }

inline Stream open_stream(const std::filesystem::path& path, const char* mode) {
#ifdef _WIN32
  Stream stream(_wfopen(path.c_str(), std::filesystem::path(mode).c_str()));
#else
  Stream stream(std::fopen(path.c_str(), mode));
#endif
  if (!stream) throw_errno();
  return stream;
}

/// Unlike `canonical`, this follows a link to a file that does not exist yet.
inline std::filesystem::path follow_links(std::filesystem::path path) {
  // Linux gives up on a loop of links at the same count.
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && std::filesystem::is_symlink(path, ignored); ++links) {
    path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
  }
  return path;
}

/// Runs `action`, and turns any failure into an Error that names the file.
template <class Action>
auto naming_failure(const std::string& file, const std::string& failure, Action action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    throw Error(failure + ": " + error.code().message(), {file});
  } catch (const Error& error) {
    throw error.in_file(file);
  }
}

}  // namespace gridtune
