// Text levels, and contest files of several cases.
#include "base/strings.hpp"
#include "formats/flat/glyph_source.hpp"
#include "formats/splice.hpp"
#include "grid/text_level.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

class TextSource final : public GlyphSource {
 public:
  TextSource(std::filesystem::path file, const SharedText& text, std::string_view block,
             std::size_t index, Glyphs glyphs)
      : GlyphSource(std::move(file), text, split_rows(text->view(), block, level_alphabet)),
        block_(block),
        index_(index),
        glyphs_(glyphs) {}

  [[nodiscard]] std::optional<std::string> own_version() const override {
    return version_of(block_);
  }

  [[nodiscard]] std::optional<std::string> with_level_of(const Source& other) const override {
    Splices splices;
    splices.replace(Span::of(block_, text()),
                    std::string(dynamic_cast<const TextSource&>(other).block_));
    return encode(splices.apply(text()));
  }

  [[nodiscard]] std::optional<Level> own_level(Notes& /*notes*/) const override {
    return level_from_rows(text(), rows(), glyphs_);
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return read_text(std::make_shared<Text>(std::move(bytes)), file)
        .open(index_, {.glyphs = glyphs_});
  }

  [[nodiscard]] std::optional<std::string> restate(const Level& edited) const override {
    const auto is_native = [](std::string_view row) {
      return row.find_first_of("J@") == std::string_view::npos;
    };
    const std::string glyphs = to_text(edited);
    if (glyphs_ == Glyphs::fire || glyphs_ == Glyphs::bapc ||
        !std::ranges::all_of(rows(), is_native))
      return std::nullopt;
    std::vector<Change> changes;
    for (int y = 0; y < edited.height(); ++y) {
      for (int x = 0; x < edited.width(); ++x) {
        const char glyph = glyphs[static_cast<std::size_t>(y) * (edited.width() + 1) + x];
        if (glyph != rows()[y][x]) changes.push_back({{x, y}, {glyph}});
      }
    }
    return write(changes);
  }

 private:
  [[nodiscard]] DefaultTiles default_tiles() const override {
    return {.floor = ".", .wall = "#", .copies_walls = false};
  }

  std::string_view block_;
  std::size_t index_;
  Glyphs glyphs_;
};

/// The cases, each with its header, if the text opens with their number.
std::optional<std::vector<std::string_view>> split_cases(std::string_view text) {
  Lines lines(text);
  const std::string_view first = lines.next().value_or("");
  const std::vector<std::int64_t> count = numbers_on(first);
  std::optional<std::string_view> line = lines.next();
  if (count.size() != 1 || !line || numbers_on(*line).size() < 2) return std::nullopt;

  std::vector<std::string_view> cases;
  for (; line; line = lines.next()) {
    if (!numbers_on(*line).empty()) cases.push_back(*line);
    cases.back() = std::string_view(cases.back().data(), line->data() + line->size());
  }
  if (std::ssize(cases) != count[0]) {
    throw Error("this promises " + count_of(count[0], "case") + ", but the file has " +
                    std::to_string(cases.size()),
                place_in(text, first.data()));
  }
  return cases;
}

}  // namespace

ParsedFile read_text(SharedText text, const std::filesystem::path& file) {
  ParsedFile parsed{.format = Format::text};
  std::vector<std::string_view> blocks{text->view()};
  if (auto cases = split_cases(text->view())) {
    blocks = std::move(*cases);
    parsed.names.clear();
    for (std::size_t number = 1; number <= blocks.size(); ++number)
      parsed.names.push_back(std::to_string(number));
  }
  parsed.open = [file, text = std::move(text), blocks = std::move(blocks)](
                    std::size_t index, const ReadOptions& options) {
    return std::make_shared<TextSource>(file, text, blocks[index], index, options.glyphs);
  };
  return parsed;
}

}  // namespace gridtune
