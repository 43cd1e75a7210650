// Reading and writing whole files safely. Part of gridtune::formats.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace gridtune {

/// The most bytes that a file may have.
inline constexpr std::int64_t max_file_bytes = std::int64_t{1} << 30;

/// Each throws Error, naming the file, if it cannot be read or is past `max_file_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);
[[nodiscard]] std::string read_standard_input();

/// Writes a temporary file, flushes it and renames it, so that a failure leaves the old file whole.
/// Keeps its permissions and follows a symbolic link. Throws Error on failure.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// The text in a file's bytes, however it was saved: UTF-8 or UTF-16, with or without a byte order
/// mark or a closing Ctrl-Z.
class Text {
 public:
  /// Throws Error if UTF-16 is cut short.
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
