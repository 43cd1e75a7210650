#include "gridtune/document.hpp"

#include <array>
#include <set>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

#include "formats/roles.hpp"
#include "formats/strings.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

template <class Action>
auto blaming(const fs::path& file, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    throw error.in_file(file.string());
  }
}

bool plays_the_same(const Level& a, const Level& b) {
  return floor_of(a) == floor_of(b) && std::ranges::equal(a.starts(), b.starts()) &&
         std::ranges::equal(a.finishes(), b.finishes()) && std::ranges::equal(a.fires(), b.fires());
}

std::optional<std::string> find_misreading(const Source& source, const std::string& bytes,
                                           const fs::path& file, const ReadOptions& options,
                                           const Level& expected) {
  try {
    const Reading again = assign_roles(*source.reread(bytes, file), options, Unknown::ignore);
    if (plays_the_same(again.level, expected)) return std::nullopt;
    return "its walls or markers would differ";
  } catch (const Error& error) {
    return error.message();
  }
}

}  // namespace

struct Document::Contents {
  std::shared_ptr<const Source> source;
  Reading reading;
};

const Level& Document::level() const { return contents_->reading.level; }
Point Document::origin() const { return contents_->reading.walls.frame.origin; }
const fs::path& Document::file() const { return contents_->source->file(); }
const ReadOptions& Document::options() const { return contents_->reading.options; }
const std::vector<std::string>& Document::notes() const { return contents_->reading.notes; }

std::vector<std::string> Document::objects_locking(std::span<const Point> cells) const {
  const std::set<Point> wanted(cells.begin(), cells.end());
  std::set<std::string> selectors;
  contents_->source->for_each_object_cell(contents_->reading.walls,
                                          [&](Point cell, const std::string& selector) {
                                            if (wanted.contains(cell) && level().is_locked(cell))
                                              selectors.insert(selector);
                                          });
  return {selectors.begin(), selectors.end()};
}

Rewrite Document::rewrite(std::span<const Edit> edits, const fs::path& destination) const {
  return blaming(file(), [&] {
    const auto& [source, reading] = *contents_;
    const Level expected = with_edits(reading.level, edits);
    const std::vector<Edit> changes = edits_between(reading.level, expected);
    const fs::path& target = destination.empty() ? file() : destination;
    if (std::error_code ignored;
        !destination.empty() && !fs::is_directory(fs::absolute(target).parent_path(), ignored)) {
      throw Error("cannot write: there is no such folder", {target.string()});
    }
    Rewrite result =
        source->rewrite({reading.level, reading.walls, reading.options, changes, target});

    if (const auto problem =
            find_misreading(*source, result.bytes, target, reading.options, expected)) {
      throw Error("the edited file would not read back, so it is not written: " + *problem +
                  (reading.options.wall_tile || reading.options.floor_tile
                       ? "; check --wall-tile and --floor-tile"
                       : ""));
    }
    return result;
  });
}

Rewrite Document::rewrite_level(const Level& edited) const {
  const std::vector<Edit> edits = edits_between(level(), edited);
  const ReadOptions& read = options();
  const bool has_selectors =
      std::ranges::any_of(std::array{&read.walls, &read.start, &read.finish, &read.fire, &read.lock,
                                     &read.unlock, &read.edit_only},
                          [](const auto* selectors) { return !selectors->empty(); });
  // Markers that share a cell do not survive as glyphs, and reading back is what shows it.
  const std::optional<std::string> whole =
      has_selectors ? std::nullopt : contents_->source->restate(edited);
  if (whole && !find_misreading(*contents_->source, *whole, file(), read, edited))
    return {*whole, {}};

  Rewrite result = rewrite(edits);
  if (with_edits(level(), edits) != edited) {
    result.warnings.emplace_back(
        "only the walls were written, not the changes to markers or locks");
  }
  return result;
}

struct LevelFile::Contents {
  fs::path file;
  Book book;

  [[nodiscard]] std::shared_ptr<const Source> open(std::size_t level,
                                                   const ReadOptions& options) const {
    if (level >= book.names.size())
      throw Error("there is no level at index " + std::to_string(level));
    return book.open(level, options);
  }
};

LevelFile::LevelFile(const fs::path& file) : LevelFile(read_file(file), file) {}

LevelFile::LevelFile(std::string bytes, const fs::path& file)
    : contents_(std::make_shared<Contents>(
          Contents{file, blaming(file, [&] { return read_book(std::move(bytes), file); })})) {}

Format LevelFile::format() const { return contents_->book.format; }
const std::vector<std::string>& LevelFile::level_names() const { return contents_->book.names; }

std::size_t LevelFile::find_level(std::string_view name) const {
  const std::vector<std::string>& names = level_names();
  if (const auto exact = std::ranges::find(names, name); exact != names.end())
    return exact - names.begin();
  // A level is named with its world only where it has a twin, but may always be asked for so.
  const auto alone = std::ranges::find(names, name.substr(name.find('/') + 1));
  if (alone != names.end() && !alone->empty()) return alone - names.begin();
  throw Error("there is no level " + in_quotes(name) +
                  (names.front().empty() ? "; the file holds one level, with no name"
                                         : "; the levels are " + list_of(names, ", ", 24)),
              {contents_->file.string()});
}

Outline LevelFile::outline(std::size_t level, const ReadOptions& options) const {
  return blaming(contents_->file, [&] {
    const std::shared_ptr<const Source> source = contents_->open(level, options);
    Source::Candidates walls = source->candidates(Role::walls);
    const bool chosen = options.walls.empty() && walls.obvious;
    const Frame frame =
        source->frame(Selector::parse_all(chosen ? walls.selectors : options.walls));
    if (walls.obvious) walls.selectors.clear();
    return Outline{frame.width, frame.height, source->offers(), std::move(walls.selectors)};
  });
}

Document LevelFile::load(std::size_t level, const ReadOptions& options) const {
  return blaming(contents_->file, [&] {
    std::shared_ptr<const Source> source = contents_->open(level, options);
    Reading reading = assign_roles(*source, options);
    return Document(std::make_shared<Document::Contents>(
        Document::Contents{std::move(source), std::move(reading)}));
  });
}

}  // namespace gridtune
