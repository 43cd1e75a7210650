#include "formats/flat/picture_source.hpp"

#include <unordered_map>

#include "base/hex.hpp"
#include "base/strings.hpp"
#include "formats/flat/marker_colours.hpp"
#include "formats/maze/lines.hpp"
#include "formats/readers.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

constexpr int intensity(Rgba colour, int shift) { return static_cast<int>(colour >> shift & 0xFF); }

// Brightness is by the weights of ITU-R BT.601, in thousandths.
bool is_dark_and_opaque(Rgba colour) {
  const int luma =
      299 * intensity(colour, 24) + 587 * intensity(colour, 16) + 114 * intensity(colour, 8);
  return luma < 128 * 1000 && alpha_of(colour) >= 128;
}

/// No channel differs by half its range, as it does between black and a route drawn in red.
bool is_alike(Rgba a, Rgba b) {
  return std::ranges::all_of(std::array{24, 16, 8}, [&](int shift) {
    return std::abs(intensity(a, shift) - intensity(b, shift)) < 128;
  });
}

/// Lines between rooms, or a margin round a maze of any kind, which a route would take.
void note_maze(const Mask& floor, int cell_size, Notes& notes) {
  const std::optional<MazeLines> maze = find_maze_lines(floor.inverted());
  // A picture of a few rooms may as well be a plan of them.
  constexpr std::size_t fewest_lines = 4;
  if (!maze || std::min(maze->columns.size(), maze->rows.size()) < fewest_lines) return;
  const Band line = maze->columns[1];
  const int corridor = maze->columns[2].begin - line.end;
  const bool has_margin = maze->columns.front().begin > 0 && maze->rows.front().begin > 0;
  if (line.size() >= corridor && !has_margin) {
    if (corridor == line.size() && corridor > 1) {
      notes.push_back("this looks like a maze of squares, which " +
                      Message::suggesting("cell-size", std::to_string(corridor * cell_size)) +
                      " counts instead of pixels");
    }
    return;
  }
  notes.push_back("this looks like a maze of " + size_text(maze->rooms().x, maze->rooms().y) +
                  " rooms" + (has_margin ? ", and a route may go round it by its margin; " : "; ") +
                  Message::suggesting("thin-walls") + " counts rooms instead of pixels");
}

}  // namespace

PictureSource::PictureSource(std::filesystem::path file, std::shared_ptr<const Raster> image,
                             int cell_size)
    : FlatSource(std::move(file)), image_(std::move(image)), cell_size_(cell_size) {
  const auto [width, height] = image_->size();
  if (cell_size < 1 || cell_size > std::min(width, height)) {
    throw Error("a cell size of " + std::to_string(cell_size) + " does not fit the " +
                size_text(width, height) + " image");
  }
}

Frame PictureSource::frame(std::span<const Selector> /*walls*/) const {
  const auto [width, height] = image_->size();
  return {(width - 1) / cell_size_ + 1, (height - 1) / cell_size_ + 1};
}

Point PictureSource::centre(Point cell) const {
  if (cell_size_ == 1) return cell;
  const auto [width, height] = image_->size();
  return {std::min(cell.x * cell_size_ + cell_size_ / 2, width - 1),
          std::min(cell.y * cell_size_ + cell_size_ / 2, height - 1)};
}

void PictureSource::note_partial_cells(Notes& notes) const {
  const auto [width, height] = image_->size();
  if (width % cell_size_ == 0 && height % cell_size_ == 0) return;
  notes.push_back("the " + size_text(width, height) +
                  " image is not a whole number of cells; check " +
                  Message::suggesting("cell-size"));
}

std::optional<Level> PictureSource::own_level(const ReadOptions& options, Notes& notes) const {
  note_partial_cells(notes);
  Level level(frame({}).width, frame({}).height);
  LevelStorage& storage = LevelStorage::of(level);
  std::int64_t unknown = 0;
  std::int64_t not_of_ros = 0;
  for (int y = 0; y < level.height(); ++y) {
    for (int x = 0; x < level.width(); ++x) {
      const Value colour = value_at({x, y});
      storage.floor.set({x, y}, !is_dark_and_opaque(colour));
      if (colour == exported_colour('S')) storage.starts.push_back({x, y});
      if (colour == exported_colour('F')) storage.finishes.push_back({x, y});
      if (colour == exported_colour('*')) storage.fires.push_back({x, y});
      if (colour == exported_colour('X') || colour == exported_colour('_'))
        storage.locked.set({x, y});
      unknown += colour == ros_unknown ? 1 : 0;
      not_of_ros += colour != ros_unknown && colour != ros_free && colour != ros_occupied &&
                            colour != opaque_white
                        ? 1
                        : 0;
    }
  }
  if (!options.walls.empty()) return level;
  // A map that has been touched up has some other greys, but a photograph has far more.
  if (unknown > not_of_ros) {
    notes.push_back(
        "the grey #cdcdcd is read as floor, but in a ROS map it is unknown space; name the map's "
        ".yaml file, or use " +
        Message::suggesting("walls", "color:#000000,#cdcdcd"));
  } else {
    note_maze(storage.floor, cell_size_, notes);
  }
  return level;
}

Mask PictureSource::ink() const {
  Mask dark = cells_where(is_dark_and_opaque);
  // Even walls as thick as their corridors cover less than this, so the lines are likely the light
  // part.
  if (3 * std::int64_t{dark.count()} > 2 * std::int64_t{dark.width()} * dark.height())
    return dark.inverted();
  std::unordered_map<Rgba, int> uses{{0, 0}};
  dark.for_each([&](Point cell) { ++uses[value_at(cell)]; });
  const Rgba wall = std::ranges::max_element(uses, {}, [](auto each) {
                      return std::pair(each.second, each.first);
                    })->first;
  return std::move(dark) & cells_where([wall](Rgba colour) { return is_alike(colour, wall); });
}

std::optional<FlatSource::Value> PictureSource::parse_value(std::string_view text) const {
  return parse_colour(text);
}
std::string PictureSource::spell(Value value) const { return colour_name(value); }

std::shared_ptr<const Source> PictureSource::reread(std::string bytes,
                                                    const std::filesystem::path& file) const {
  return std::make_shared<PictureSource>(file, open_raster(std::move(bytes)), cell_size_);
}

std::map<std::string, Point> PictureSource::find_samples(std::span<const Change> changes) const {
  std::unordered_map<Rgba, std::optional<Point>> by_colour;
  for (const Change& change : changes) {
    if (const auto colour = parse_colour(change.value)) by_colour[*colour];
  }
  const Frame size = frame({});
  std::size_t missing = by_colour.size();
  for (int y = 0; y < size.height && missing > 0; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const auto wanted = by_colour.find(value_at({x, y}));
      if (wanted == by_colour.end() || wanted->second) continue;
      wanted->second = centre({x, y});
      --missing;
    }
  }
  std::map<std::string, Point> samples;
  for (const auto& [cell, name] : changes) {
    const std::optional<Rgba> colour = parse_colour(name);
    if (!colour || !by_colour[*colour])
      throw Error("a tile must be a colour that the image already has, unlike " + in_quotes(name));
    samples[name] = *by_colour[*colour];
  }
  return samples;
}

std::string PictureSource::write(std::span<const Change> changes) const {
  const std::map<std::string, Point> samples = find_samples(changes);
  const auto [width, height] = image_->size();
  std::vector<Raster::Copy> copies;
  for (const auto& [cell, name] : changes) {
    const Point sample = samples.at(name);
    const Point corner{cell.x * cell_size_, cell.y * cell_size_};
    for (int y = corner.y; y < std::min(corner.y + cell_size_, height); ++y) {
      for (int x = corner.x; x < std::min(corner.x + cell_size_, width); ++x)
        copies.push_back({sample, {x, y}});
    }
  }
  return image_->with_copies(copies);
}

ParsedFile read_picture(std::string bytes, const std::filesystem::path& file) {
  const std::optional<ImageKind> kind = image_kind(bytes);
  return {.format = kind == ImageKind::jpeg     ? Format::jpeg
                    : kind == ImageKind::bmp    ? Format::bmp
                    : kind == ImageKind::netpbm ? Format::pgm
                                                : Format::png,
          .open = [file, image = open_raster(std::move(bytes))](std::size_t,
                                                                const ReadOptions& options) {
            return std::make_shared<PictureSource>(file, image, options.cell_size);
          }};
}

}  // namespace gridtune
