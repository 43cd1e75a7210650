#include "fuzz/targets.hpp"

#include <stdexcept>

#include "gridtune/checkerboard.hpp"
#include "gridtune/document.hpp"
#include "gridtune/files.hpp"
#include "gridtune/render.hpp"

#include "formats/document_storage.hpp"
#include "formats/layered/layered_source.hpp"
#include "image/png.hpp"
#include "service/judge/problems.hpp"
#include "service/patterns.hpp"
#include "service/settings.hpp"

namespace gridtune::fuzz {
namespace {

/// Larger levels take long and find nothing more.
constexpr int most_cells = 10'000;

template <class Action>
void allowing_refusal(Action action) {
  try {
    action();
  } catch (const Error& error) {
    if (error.message().empty()) throw std::logic_error("a refusal must say why");
  }
}

void flip_some_cells(const Document& document) {
  const Level& level = document.level();
  const std::string text = to_text(level);
  const int line = level.width() + 1;
  std::vector<Edit> edits;
  for (int i = 0; i < std::ssize(text) && edits.size() < 6; i += 3) {
    if (text[i] != '#' && text[i] != '.') continue;
    constexpr std::array sides{Tile::open_right, Tile::wall_right, Tile::open_below,
                               Tile::wall_below};
    const Tile to = level.has_thin_walls() ? sides.at(edits.size() % 4)
                    : text[i] == '#'       ? Tile::floor
                                           : Tile::wall;
    if (const Point cell{i % line, i / line}; level.contains(cell + step_across(to)))
      edits.push_back({cell, to});
  }
  allowing_refusal([&] { return document.rewrite(edits, "level"); });
}

void take(const Suggestion& suggestion, ReadOptions& options) {
  service::Settings settings;
  settings.read = options;
  service::find_setting(suggestion.option)->apply(settings, {suggestion.value});
  options = settings.read;
}

/// Has one small image under every name that ends in .png, and nothing else.
class AnyImage final : public Files {
 public:
  [[nodiscard]] Kind kind(const std::filesystem::path& path) const override {
    return path.extension() == ".png" ? Kind::file : Kind::missing;
  }
  [[nodiscard]] std::string read(const std::filesystem::path& /*file*/) const override {
    return encode_png_with_alpha(Bitmap(16, 16, 0x4080'C0A0));
  }
  [[nodiscard]] std::vector<std::filesystem::path> list(
      const std::filesystem::path& /*folder*/, std::string_view /*extension*/) const override {
    return {};
  }
};

void load_and_edit(const LevelFile& file, const ReadOptions& options, std::string_view bytes) {
  allowing_refusal([&] {
    const Document document = file.load(file.level_names().size() - 1, options);
    if (document.level().width() * document.level().height() > most_cells) return;
    static_cast<void>(inspect(document.level()));
    const bool is_itself = file.format() != Format::jpeg && file.format() != Format::ros;
    if (document.rewrite({}).bytes != bytes && is_itself)
      throw std::logic_error("no edits changed the file");
    flip_some_cells(document);
  });
}

void level(std::string_view bytes) {
  allowing_refusal([&] {
    const LevelFile file(std::string(bytes), "no-such-folder/level", std::make_shared<AnyImage>());
    const Outline outline = file.outline();
    if (outline.width * outline.height > most_cells) return;
    load_and_edit(file.in_blocks(), {.thin_walls = true}, bytes);
    for (std::size_t i = 0; i <= std::min<std::size_t>(outline.offers.size(), 4); ++i) {
      ReadOptions options;
      if (i > 0) options.walls = {outline.offers[outline.offers.size() - i].selector};
      for (const Hint& hint : i % 2 == 0 ? outline.hints : std::vector<Hint>{})
        allowing_refusal([&] { take(hint.suggestion, options); });
      load_and_edit(i == 1 ? file.in_blocks() : file, options, bytes);
    }
  });
}

void drawing(std::string_view bytes) {
  allowing_refusal([&] {
    const ParsedLevel parsed =
        LevelFile(std::string(bytes), "level", std::make_shared<AnyImage>()).parse();
    const LayeredSource* const source = ParsedStorage::of(parsed).source->layered();
    if (source == nullptr) return;
    // Large pictures take long and find nothing more, but refusing one must be quick.
    const Pixel size = source->artwork().size;
    if (size.x * size.y > 100'000 && size.x * size.y <= max_art_pixels) return;
    const Art bare(parsed);
    if (bare.empty() && bare.notes().empty()) throw std::logic_error("no art, and no reason");
    if (bare.empty() || source->model().frame.width * source->model().frame.height > most_cells)
      return;
    const Document document = parsed.load({.walls = {"0,0"}});
    static_cast<void>(
        Picture(document.level(), inspect(document.level()), {.art = Art(document)}).svg());
  });
}

void contest(std::string_view bytes) {
  allowing_refusal([&] {
    const Text text{std::string(bytes)};
    allowing_refusal([&] { return complete_checkerboard(parse_board(text.view())); });
    for (const service::Problem& problem : service::problems) {
      allowing_refusal([&] {
        for (const service::Case& each : service::read_cases(text.view(), problem)) {
          const std::string lines = each.solve();
          service::Scanner answer(lines);
          if (each.verify && each.verify(answer))
            throw std::logic_error("an answer fails its own check");
        }
      });
    }
  });
}

void options(std::string_view bytes) {
  const std::string text(bytes);
  for (const service::Setting& setting : service::all_settings()) {
    allowing_refusal([&] {
      service::Settings settings;
      setting.apply(settings, {text});
      return inspect(LevelFile("S.#\n.*F\n", "level").load(0, settings.read).level());
    });
  }
  static_cast<void>(
      service::matches_pattern(bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2)));
}

}  // namespace

const std::map<std::string, Target>& targets() {
  static const std::map<std::string, Target> all{
      {"level", level}, {"drawing", drawing}, {"contest", contest}, {"options", options}};
  return all;
}

}  // namespace gridtune::fuzz
