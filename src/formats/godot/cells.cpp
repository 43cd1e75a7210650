#include "formats/godot/cells.hpp"

#include "base/base64.hpp"
#include "base/bytes.hpp"

namespace gridtune::godot {
namespace {

/// Where the three bits for a flip across, down and diagonally begin: in the id of 3, and in the
/// alternative of 4.
constexpr int flips_of_3 = 29;
constexpr int flips_of_4 = 12;
constexpr std::array flip_order{flipped_across, flipped_down, flipped_diagonally};
constexpr int no_source = 0xFFFF;

TileValue flips_in(std::uint64_t bits, int first) {
  TileValue flips = 0;
  for (const TileValue flip : flip_order) flips |= (bits >> first++ & 1) != 0 ? flip : 0;
  return flips;
}

std::uint64_t bits_of(TileValue flips, int first) {
  std::uint64_t bits = 0;
  for (const TileValue flip : flip_order) bits |= std::uint64_t{(flips & flip) != 0} << first++;
  return bits;
}

int field(std::string_view record, std::size_t index) {
  return 2 * index < record.size() ? static_cast<int>(little_endian(record.substr(2 * index, 2)))
                                   : 0;
}

Point position_of(std::string_view record) {
  return {static_cast<std::int16_t>(field(record, 0)), static_cast<std::int16_t>(field(record, 1))};
}

}  // namespace

CellList::CellList(const ResourceText& file, const Section& node, std::string key,
                   CellFormat format)
    : file_(&file), node_(&node), key_(std::move(key)), format_(format) {
  const auto value = node.properties.find(key_);
  if (value == node.properties.end()) return;
  if (!value->second.ends_with(')'))
    throw file.error(value->second, "expected a packed array of cells");
  list_ = inside(value->second);
  read_bytes();
  if (bytes_.empty()) return;
  if (bytes_.size() % record_size() != header_size())
    throw file.error(*list_, "the cells are not a whole number of records");
  if (const std::uint64_t version = little_endian(bytes_.substr(0, header_size())); version != 0)
    throw file.error(*list_, "these cells are in version " + std::to_string(version) +
                                 " of their format, and only 0 is known");
}

void CellList::read_bytes() {
  if (trim(*list_).starts_with('"')) {
    std::optional<std::string> bytes = from_base64(unquoted(trim(*list_)));
    if (!bytes) throw file_->error(*list_, "the cells are not sound base64");
    bytes_ = std::move(*bytes);
    return;
  }
  ListItems items(*list_, {0, list_->size()});
  for (Span item = items.next(); item.begin != item.end; item = items.next()) {
    const std::string_view text = item.in(*list_);
    const std::optional<std::int64_t> number = parse_number<std::int64_t>(text);
    const std::int64_t past = std::int64_t{1} << 8 * number_size();
    if (!number || *number >= past || *number < -past / 2)
      throw file_->error(text,
                         "the cells hold " + in_quotes(text) + ", which does not fit their array");
    bytes_ += to_little_endian(*number, number_size());
  }
}

void CellList::for_each(const std::function<void(Point, Cell)>& visit) const {
  for (std::size_t at = header_size(); at < bytes_.size(); at += record_size()) {
    const std::string_view record = std::string_view(bytes_).substr(at, record_size());
    if (is_of_3()) {
      const std::uint64_t id = little_endian(record.substr(4, 4));
      visit(position_of(record),
            {{static_cast<int>(id % (1U << flips_of_3)), 0, {field(record, 4), field(record, 5)}},
             flips_in(id, flips_of_3)});
    } else if (field(record, 2) != no_source) {
      const int alternative = field(record, 5);
      visit(position_of(record), {{field(record, 2),
                                   alternative % (1 << flips_of_4),
                                   {field(record, 3), field(record, 4)}},
                                  flips_in(alternative, flips_of_4)});
    }
  }
}

std::string CellList::encode(Point at, Cell cell) const {
  const auto pair = [](Point point) {
    return to_little_endian(point.x, 2) + to_little_endian(point.y, 2);
  };
  const auto [source, alternative, place] = cell.key;
  if (is_of_3())
    return (pair(at) + to_little_endian(source | bits_of(cell.flips, flips_of_3), 4) + pair(place))
        .substr(0, record_size());
  return pair(at) + to_little_endian(source, 2) + pair(place) +
         to_little_endian(alternative | bits_of(cell.flips, flips_of_4), 2);
}

std::vector<std::string> CellList::numbers_of(std::string_view bytes) const {
  std::vector<std::string> numbers;
  for (std::size_t at = 0; at < bytes.size(); at += number_size())
    numbers.push_back(
        std::to_string(static_cast<std::int32_t>(little_endian(bytes.substr(at, number_size())))));
  return numbers;
}

/// `records` has the new bytes for those at some offsets, or none to remove one.
void CellList::write_numbers(const std::map<std::size_t, std::string>& records,
                             std::string_view added, Splices& splices) const {
  const std::string_view text = file_->text().view();
  ListEdit list(text, Span::of(*list_, text));
  ListItems items(text, Span::of(*list_, text));
  for (Span item = items.next(); item.begin != item.end; item = items.next())
    list.items.push_back(item);
  for (const auto& [offset, record] : records) {
    const std::vector<std::string> numbers = numbers_of(record);
    for (std::size_t i = 0; i < record_size() / number_size(); ++i) {
      const std::size_t index = offset / number_size() + i;
      record.empty() ? void(list.removed.insert(index))
                     : splices.replace(list.items[index], numbers[i]);
    }
  }
  list.added = numbers_of(added);
  list.write(splices);
}

void CellList::write(const std::map<Point, std::optional<Cell>>& changes, Splices& splices) const {
  std::map<Point, std::optional<Cell>> unlisted = changes;
  std::map<std::size_t, std::string> records;
  std::string whole = bytes_.substr(0, header_size());
  for (std::size_t at = header_size(); at < bytes_.size(); at += record_size()) {
    const std::string_view record = std::string_view(bytes_).substr(at, record_size());
    const auto change = changes.find(position_of(record));
    if (change == changes.end()) {
      whole += record;
    } else {
      whole += records[at] = change->second ? encode(change->first, *change->second) : "";
      unlisted.erase(change->first);
    }
  }
  std::string added(bytes_.empty() ? header_size() : 0, '\0');
  for (const auto& [at, cell] : unlisted) added += cell ? encode(at, *cell) : "";

  const std::string_view text = file_->text().view();
  if (!list_) {
    const char* const type = is_of_3()                      ? "PoolIntArray"
                             : format_ == CellFormat::map_4 ? "PackedInt32Array"
                                                            : "PackedByteArray";
    const std::vector<std::string> numbers = numbers_of(added);
    splices.insert(node_->end - text.data(), (contains(text, "\r\n") ? "\r\n" : "\n") + key_ +
                                                 " = " + type + "(" +
                                                 list_of(numbers, ", ", numbers.size()) + ")");
  } else if (trim(*list_).starts_with('"')) {
    splices.replace(Span::of(trim(*list_), text), '"' + to_base64(whole + added) + '"');
  } else {
    write_numbers(records, added, splices);
  }
}

}  // namespace gridtune::godot
