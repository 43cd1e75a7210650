// Reading and writing whole files safely. Part of gridtune::formats.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridtune {

/// The most bytes that a file may have.
inline constexpr std::int64_t max_file_bytes = std::int64_t{1} << 30;

/// Each throws Error, naming the file, if it cannot be read or is past `max_file_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);
[[nodiscard]] std::string read_standard_input();

/// Where the readers get their files: the disk, or whatever stands in for it, such as a game's
/// archive. It may be called from several threads at once.
class Files {
 public:
  enum class Kind : std::uint8_t { missing, file, folder, other };

  virtual ~Files() = default;

  [[nodiscard]] virtual Kind kind(const std::filesystem::path& path) const = 0;
  /// Throws Error, naming the file, if it cannot be read.
  [[nodiscard]] virtual std::string read(const std::filesystem::path& file) const = 0;
  /// The files in a folder that have an extension such as ".tsx", in order.
  [[nodiscard]] virtual std::vector<std::filesystem::path> list(
      const std::filesystem::path& folder, std::string_view extension) const = 0;
  /// The one name that a file has however it is reached, whether or not it exists.
  [[nodiscard]] virtual std::filesystem::path real_path(const std::filesystem::path& path) const {
    return path.lexically_normal();
  }
};

[[nodiscard]] std::shared_ptr<const Files> disk_files();

/// Tells one content from another. It is for comparing within a run, not for storing.
[[nodiscard]] std::string version_of(std::string_view bytes);

/// A file as it was when it was read.
struct FileVersion {
  std::filesystem::path file;
  std::string version{};  ///< Empty if it was looked for and was not there.

  friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

/// Whether the file on disk is still that version.
[[nodiscard]] bool is_current(const FileVersion& read);

/// Writes a temporary file, flushes it and renames it, so that a failure leaves the old file whole.
/// Keeps its permissions and follows a symbolic link. Throws Error on failure. Signals that ask the
/// program to end are held back from the calling thread meanwhile, so they leave nothing behind.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// The same, but writes nothing and returns false unless all of `read_from` are current. That is
/// checked just before the rename, under a lock that every gridtune takes to replace the file.
[[nodiscard]] bool write_file_if_current(const std::filesystem::path& path, std::string_view bytes,
                                         std::span<const FileVersion> read_from);

/// The text in a file's bytes: UTF-8, or UTF-16 if a byte order mark says so. It may have a closing
/// Ctrl-Z.
class Text {
 public:
  /// Throws Error for UTF-16 that has no mark or is not sound.
  explicit Text(std::string bytes);

  /// The text of a file, or of standard input, mapped into memory where that is possible. It spares
  /// a copy, but the file must not shrink while the text is in use.
  [[nodiscard]] static Text map_file(const std::filesystem::path& path);
  [[nodiscard]] static Text map_standard_input();

  /// As UTF-8, without the mark and the Ctrl-Z. Line ends are left as they were.
  [[nodiscard]] std::string_view view() const;

  /// The bytes of a file that holds `text`, saved the way this one was.
  [[nodiscard]] std::string encode(std::string_view text) const;

 private:
  enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

  Text(std::shared_ptr<const void> owner, std::string_view bytes);
  void keep(std::string bytes);
  void decode();

  std::shared_ptr<const void> owner_;
  std::string_view utf8_;
  std::size_t begin_ = 0;  ///< Of the view, in `utf8_`.
  std::size_t end_ = 0;
  Encoding encoding_ = Encoding::utf8;
  bool odd_ctrl_z_ = false;  ///< UTF-16 was followed by a one-byte Ctrl-Z.
};

}  // namespace gridtune
