// Finds the levels in a text that may hold several. A blank line means nothing by itself, so the
// blocks between blank lines are one level unless something sets them apart.
#pragma once

#include "formats/flat/table.hpp"

namespace gridtune {

/// Walks over all lines, and gives each without its end but with any space around it.
class WholeLines {
 public:
  explicit WholeLines(std::string_view text);

  std::optional<std::string_view> next();

 private:
  std::string_view rest_;
  char terminator_;
};

struct Line {
  enum class Kind : std::uint8_t {
    blank,
    title,
    header,  ///< It gives the size of the level below it, and is part of that.
    row,
  };
  Kind kind = Kind::row;
  std::size_t width = 0;
};

/// Is also given the nearest lines before and after that hold more than space, or empty ones.
using LineReader =
    std::function<Line(std::string_view line, std::string_view before, std::string_view after)>;

struct Blocks {
  std::vector<std::string_view> levels;  ///< Never empty.
  /// If there is one level, the blocks that could each be taken for a level instead.
  std::vector<std::string_view> parts{};
  Notes notes{};
  bool is_numbered = false;  ///< Even a lone level has a number.
};

/// How many cells of some rows hold a glyph that may be their start.
using StartCounter = std::function<std::ptrdiff_t(std::string_view rows, char glyph)>;

[[nodiscard]] Blocks find_blocks(std::string_view text, const LineReader& read,
                                 const StartCounter& count);

/// How one format is read: the blocks of a text, and the source for one of them.
struct BlockReader {
  Format format;
  Blocks (*find)(std::string_view text);
  std::shared_ptr<const Source> (*open)(const std::filesystem::path& file, SharedText text,
                                        Table block, const ReadOptions& options, Reopen reopen);
};

/// A source's table has only its `block` and `notes` when it is opened.
[[nodiscard]] ParsedFile read_blocks(const BlockReader& reader, SharedText text,
                                     const std::filesystem::path& file, bool in_parts = false);

}  // namespace gridtune
