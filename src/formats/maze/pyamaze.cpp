// The CSV that pyamaze saves: a line for each room, as "(row, column)" counted from 1, with a 1
// under each of E, W, N and S that is open.
#include "base/lines.hpp"
#include "base/strings.hpp"
#include "formats/flat/csv.hpp"
#include "formats/maze/room_source.hpp"
#include "formats/readers.hpp"
#include "grid/thin_walls.hpp"

namespace gridtune {
namespace {

/// In the order of `four_steps`.
constexpr std::array<std::string_view, 4> compass{"N", "E", "S", "W"};
using Columns = std::array<std::size_t, compass.size()>;

std::optional<Columns> find_columns(std::string_view heading, char separator) {
  const Fields fields = split_fields(heading, separator);
  Columns columns{};
  for (std::size_t side = 0; side < compass.size(); ++side) {
    columns[side] = std::ranges::find(fields, compass[side]) - fields.begin();
    if (fields.front() != "cell" || columns[side] == fields.size()) return std::nullopt;
  }
  return columns;
}

class PyamazeSource final : public RoomSource {
 public:
  PyamazeSource(std::filesystem::path file, SharedText text)
      : RoomSource(std::move(file)), text_(std::move(text)) {
    Lines lines(text_->view());
    const std::string_view heading = lines.next().value();
    separator_ = find_separator(heading);
    columns_ = find_columns(heading, separator_).value();
    std::vector<std::pair<Point, std::string_view>> rooms;
    Point size;
    while (const std::optional<std::string_view> line = lines.next()) {
      if (line->find_first_not_of(separator_) == std::string_view::npos) continue;
      const Point room = rooms.emplace_back(room_of(*line), *line).first;
      size = {std::max(size.x, room.x + 1), std::max(size.y, room.y + 1)};
    }
    if (std::int64_t{size.x} * size.y != std::ssize(rooms) || rooms.empty()) {
      throw error_at(heading, "the maze is " + size_text(size.x, size.y) + ", but the file lists " +
                                  count_of(std::ssize(rooms), "room"));
    }
    lines_ = Grid<std::string_view>(size.x, size.y);
    for (const auto& [room, line] : rooms) {
      if (!lines_[room].empty()) throw error_at(line, "this room is listed twice");
      lines_[room] = line;
    }
    read_walls();
  }

  [[nodiscard]] std::optional<Mask> select(const Selector& /*selector*/, Role /*role*/,
                                           const Walls& /*walls*/,
                                           Notes& /*notes*/) const override {
    return std::nullopt;
  }
  [[nodiscard]] std::vector<Offer> offers() const override { return {}; }
  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return std::make_shared<PyamazeSource>(file, std::make_shared<Text>(std::move(bytes)));
  }

 private:
  [[nodiscard]] Error error_at(std::string_view part, std::string message) const {
    return Error(std::move(message), place_in(text_->view(), part.data()));
  }

  [[nodiscard]] Point room_of(std::string_view line) const {
    const std::string_view name = split_fields(line, separator_).front();
    const bool has_brackets = name.starts_with('(') && name.ends_with(')');
    const Fields parts = has_brackets ? split_list(name.substr(1, name.size() - 2)) : Fields{};
    const auto number = [&](std::size_t i) {
      return parts.size() == 2 ? parse_number<int>(parts[i]).value_or(0) : 0;
    };
    if (number(0) < 1 || number(1) < 1)
      throw error_at(line, "expected a room such as \"(1, 1)\", found " + in_quotes(name));
    return {number(1) - 1, number(0) - 1};
  }

  [[nodiscard]] std::array<std::string_view, compass.size()> flags_of(Point room) const {
    const Fields fields = split_fields(lines_[room], separator_);
    std::array<std::string_view, compass.size()> flags;
    for (std::size_t side = 0; side < flags.size(); ++side) {
      flags[side] = columns_[side] < fields.size() ? fields[columns_[side]] : "";
      if (flags[side] != "0" && flags[side] != "1")
        throw error_at(lines_[room],
                       "this room needs a 0 or a 1 under " + std::string(compass[side]));
    }
    return flags;
  }

  // A room that opens to the outside has lost its neighbour, as in a file that is cut short.
  void read_walls() {
    const Point size = centre_of({lines_.width(), lines_.height()});
    checked_area(size.x, size.y);
    Mask closed(size.x, size.y);
    Mask open = closed;
    Mask(lines_.width(), lines_.height(), true).for_each([&](Point room) {
      const auto flags = flags_of(room);
      for (std::size_t side = 0; side < flags.size(); ++side) {
        const Point slot = centre_of(room) + four_steps[side];
        (flags[side] == "0" ? closed : open).set(slot);
        if (open.test(slot) && open.on_edge(slot))
          throw error_at(flags[side], "this side is open, but no room is listed beyond it");
        if (open.test(slot) && closed.test(slot))
          throw error_at(flags[side],
                         "this room and the one beyond disagree about the wall between them");
      }
    });
    set_walls(std::move(closed));
  }

  [[nodiscard]] std::string write(std::span<const Edit> edits) const override {
    Splices splices;
    for (const auto [room, to] : edits) {
      const std::size_t side = std::ranges::find(four_steps, step_across(to)) - four_steps.begin();
      for (const std::string_view flag :
           {flags_of(room)[side], flags_of(room + step_across(to))[(side + 2) % 4]})
        splices.replace(Span::of(flag, text_->view()), adds_wall(to) ? "0" : "1");
    }
    return text_->encode(splices.apply(text_->view()));
  }

  SharedText text_;
  char separator_ = ',';
  Columns columns_{};
  Grid<std::string_view> lines_;
};

}  // namespace

std::optional<ParsedFile> read_pyamaze(const SharedText& text, const std::filesystem::path& file) {
  const std::string_view heading = Lines(text->view()).next().value_or("");
  if (!contains(heading, "cell") || !find_columns(heading, find_separator(heading)))
    return std::nullopt;
  auto source = std::make_shared<PyamazeSource>(file, text);
  return ParsedFile{.format = Format::pyamaze,
                    .open = [source](std::size_t, const ReadOptions&) { return source; }};
}

}  // namespace gridtune
