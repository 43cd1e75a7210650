// The .map files of the Moving AI pathfinding benchmarks.
#include "base/strings.hpp"
#include "formats/flat/glyph_source.hpp"
#include "grid/level_storage.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

constexpr std::string_view moving_ai_alphabet = ".@TGSOW";

class MovingAiSource final : public GlyphSource {
 public:
  using GlyphSource::GlyphSource;

  [[nodiscard]] std::optional<Level> own_level(const ReadOptions& /*options*/,
                                               Notes& /*notes*/) const override {
    Level level(frame({}).width, frame({}).height);
    LevelStorage::of(level).floor =
        cells_where([](Value glyph) { return glyph == '.' || glyph == 'G' || glyph == 'S'; });
    return level;
  }

  [[nodiscard]] std::string own_walls() const override { return "@, O, T and W"; }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return read_moving_ai(std::make_shared<Text>(std::move(bytes)), file).open(0, {});
  }

 private:
  [[nodiscard]] DefaultTiles default_tiles() const override { return {.floor = ".", .wall = "@"}; }
};

}  // namespace

ParsedFile read_moving_ai(SharedText text, const std::filesystem::path& file) {
  const std::string_view all = text->view();
  Lines lines(all);
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  std::optional<std::string_view> line = lines.next();
  for (; line && line != "map"; line = lines.next()) {
    const std::string_view key = line->substr(0, line->find_first_of(" \t"));
    if (key == "type") continue;
    const auto value = parse_number<std::int64_t>(trim(line->substr(key.size())));
    if ((key != "width" && key != "height") || !value) {
      throw Error("expected a height, a width or 'map', found " + in_quotes(*line),
                  place_in(all, line->data()));
    }
    (key == "width" ? width : height) = value;
  }
  const Place header_end = place_in(all, line ? line->data() : all.data() + all.size());
  if (!line || !width || !height)
    throw Error("the header needs a height, a width and then 'map'", header_end);
  try {
    checked_area(*width, *height);
  } catch (const Error& error) {
    throw Error(error.message(), header_end);
  }

  std::vector<std::string_view> rows =
      split_rows(all, all.substr(Span::of(*line, all).end), moving_ai_alphabet);
  if (std::ssize(rows) != height || std::ssize(rows[0]) != width) {
    throw Error("the header says " + count_of(*height, "row") + " of " + count_of(*width, "cell") +
                    ", but there are " + std::to_string(rows.size()) + " of " +
                    std::to_string(rows[0].size()),
                header_end);
  }
  auto source = std::make_shared<MovingAiSource>(file, std::move(text), std::move(rows));
  return {.format = Format::moving_ai,
          .open = [source](std::size_t, const ReadOptions&) { return source; }};
}

}  // namespace gridtune
