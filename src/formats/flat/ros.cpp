// A ROS map: YAML that names an image, and says which of its shades are free space. The rules are
// those of nav2_map_server's map_io.cpp.
#include "base/file_names.hpp"
#include "base/hex.hpp"
#include "base/strings.hpp"
#include "formats/flat/picture_source.hpp"
#include "formats/readers.hpp"
#include "formats/yaml_keys.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

class RosMap {
 public:
  explicit RosMap(SharedText text) : text_(std::move(text)), keys_(read_yaml_keys(text_->view())) {
    static_cast<void>(at("image"));
    free_below_ = number("free_thresh");
    const std::string negate = keys_.contains("negate") ? to_lower(at("negate").text) : "false";
    is_negated_ = negate == "true" || (negate != "false" && number("negate") != 0);
    if (keys_.contains("mode")) mode_ = to_lower(at("mode").text);
    if (mode_ != "trinary" && mode_ != "scale" && mode_ != "raw")
      throw error("mode", "trinary, scale or raw");
  }

  [[nodiscard]] const std::string& image() const { return at("image").text; }

  /// From 0 to 1; nothing for space that is unknown whatever the thresholds.
  [[nodiscard]] std::optional<double> occupancy(Rgba colour, bool has_alpha) const {
    const double sum = (colour >> 24) + (colour >> 16 & 0xFF) + (colour >> 8 & 0xFF);
    const double shade =
        mode_ == "trinary" && has_alpha ? (sum + alpha_of(colour)) / (4 * 255) : sum / (3 * 255);
    if (mode_ == "scale" && alpha_of(colour) != 0xFF) return std::nullopt;
    if (mode_ != "raw") return is_negated_ ? shade : 1 - shade;
    const double percent = std::round(shade * 255);
    return percent <= 100 ? std::optional(percent / 100) : std::nullopt;
  }
  [[nodiscard]] bool is_free(Rgba colour, bool has_alpha) const {
    return occupancy(colour, has_alpha).value_or(1) < free_below_;
  }

  [[nodiscard]] std::string naming(const std::string& image) const {
    const bool is_plain =
        quoted_for_shell(image) == image && image.find_first_of(":#,") == std::string::npos;
    Splices splices;
    splices.replace(at("image").span, is_plain ? image : '"' + json_escape(image) + '"');
    return text_->encode(splices.apply(text_->view()));
  }

 private:
  [[nodiscard]] const YamlScalar& at(const std::string& key) const {
    const auto found = keys_.find(key);
    if (found != keys_.end() && !found->second.text.empty()) return found->second;
    throw Error("YAML is read as a ROS map, but this has no " + in_quotes(key));
  }
  [[nodiscard]] Error error(const std::string& key, const std::string& expected) const {
    return Error("the " + key + " is " + in_quotes(at(key).text) + ", and must be " + expected,
                 Place::in(text_->view(), at(key).span.begin));
  }
  [[nodiscard]] double number(const std::string& key) const {
    const std::optional<double> value = parse_number<double>(at(key).text);
    if (!value || *value < 0 || *value > 1) throw error(key, "from 0 to 1");
    return *value;
  }

  SharedText text_;
  std::map<std::string, YamlScalar> keys_;
  double free_below_ = 0;
  bool is_negated_ = false;
  std::string mode_ = "trinary";
};

class RosSource final : public PictureSource {
 public:
  RosSource(std::shared_ptr<const RosMap> map, fs::path file, std::string bytes, int cell_size,
            std::vector<FileVersion> linked = {})
      : PictureSource(std::move(file), open_raster(std::move(bytes)), cell_size),
        map_(std::move(map)),
        linked_(std::move(linked)) {}

  [[nodiscard]] std::vector<FileVersion> linked_files() const override { return linked_; }
  [[nodiscard]] std::optional<std::string> index_naming(const std::string& copy) const override {
    return map_->naming(copy);
  }

  [[nodiscard]] std::optional<Level> own_level(const ReadOptions& options,
                                               Notes& notes) const override {
    note_partial_cells(notes);
    Level level(frame({}).width, frame({}).height);
    LevelStorage::of(level).floor = cells_where([this](Rgba colour) { return is_free(colour); });
    if (options.walls.empty() && is_free(ros_unknown) &&
        cells_where([](Rgba colour) { return colour == ros_unknown; }).first()) {
      notes.push_back(
          "by this free_thresh the grey that ROS saves for unknown space is free, here as in ROS; "
          "lower it to 0.196, or use " +
          Message::suggesting("walls", "color:#000000,#cdcdcd"));
    }
    return level;
  }

  [[nodiscard]] std::string own_walls() const override { return "occupied and unknown space"; }

  [[nodiscard]] std::shared_ptr<const Source> reread(std::string bytes,
                                                     const fs::path& file) const override {
    return std::make_shared<RosSource>(map_, file, std::move(bytes), cell_size());
  }

 private:
  [[nodiscard]] bool is_free(Rgba colour) const {
    return map_->is_free(colour, image().has_alpha());
  }

  // The nearest wall may be unknown space, and the nearest floor only just free.
  [[nodiscard]] DefaultTiles default_tiles() const override {
    using Shade = std::pair<double, Rgba>;
    Shade least{1, 0};
    Shade most{0, 0};
    const Frame size = frame({});
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const Rgba colour = value_at({x, y});
        const std::optional<double> occupancy = map_->occupancy(colour, image().has_alpha());
        if (!occupancy) continue;
        least = std::min(least, {*occupancy, colour});
        most = std::max(most, {*occupancy, colour});
      }
    }
    return {colour_name(least.second), is_free(most.second) ? "" : colour_name(most.second), false};
  }

  std::shared_ptr<const RosMap> map_;
  std::vector<FileVersion> linked_;
};

}  // namespace

ParsedFile read_ros(SharedText text, const fs::path& file, const SharedFiles& files) {
  auto map = std::make_shared<const RosMap>(std::move(text));
  return {.format = Format::ros, .open = [=](std::size_t, const ReadOptions& options) {
            LinkedFiles linked(files);
            const fs::path image = resolve(*files, file, map->image());
            std::string bytes = linked.read(image, "image");
            try {
              return std::make_shared<RosSource>(map, image, std::move(bytes), options.cell_size,
                                                 linked.versions());
            } catch (const Error& error) {
              throw error.in_file(to_name(image));
            }
          }};
}

}  // namespace gridtune
