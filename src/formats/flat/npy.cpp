// What numpy.save writes: a header in Python's syntax, and then the items. See numpy.lib.format.
#include <bit>

#include "base/bytes.hpp"
#include "base/strings.hpp"
#include "formats/flat/code_tokens.hpp"
#include "formats/flat/value_source.hpp"
#include "formats/readers.hpp"

namespace gridtune {
namespace {

/// The type of an item, which NumPy writes like `<i8`.
struct ItemType {
  char kind = 'i';
  std::size_t size = 0;
  bool is_big_endian = false;

  static ItemType parse(std::string_view text) {
    constexpr std::string_view known = " b1 i1 i2 i4 i8 u1 u2 u4 u8 f4 f8 S1 U1 ";
    if (text.size() != 3 || !contains(known, " " + std::string(text.substr(1)) + " ")) {
      throw Error("the array's type is " + in_quotes(text) +
                  "; save it as integers, booleans, floats of 32 or 64 bits, or single characters");
    }
    return {text[1], text[1] == 'U' ? 4 : static_cast<std::size_t>(text[2] - '0'), text[0] == '>'};
  }

  [[nodiscard]] std::string spell(std::string item) const {
    if (is_big_endian) std::ranges::reverse(item);
    const std::uint64_t bits = little_endian(item);
    const std::size_t unused = 64 - 8 * size;
    if (kind == 'i') return std::to_string(static_cast<std::int64_t>(bits << unused) >> unused);
    if (kind == 'S' || kind == 'U') {
      if (bits < ' ' || bits > '~')
        throw Error("the array has a character that is not printable ASCII");
      return {static_cast<char>(bits)};
    }
    if (kind != 'f') return std::to_string(bits);
    std::array<char, 32> digits{};
    char* const end = digits.data() + digits.size();
    return {digits.data(),
            (size == 4 ? std::to_chars(digits.data(), end,
                                       std::bit_cast<float>(static_cast<std::uint32_t>(bits)))
                       : std::to_chars(digits.data(), end, std::bit_cast<double>(bits)))
                .ptr};
  }

  /// The item that spells as `name`. Throws Error if there is none.
  [[nodiscard]] std::string encode(const std::string& name) const {
    const double number = parse_number<double>(name).value_or(0);
    const auto bits =
        kind == 'S' || kind == 'U' ? static_cast<std::uint64_t>(name == blank_name ? ' ' : name[0])
        : kind != 'f' ? static_cast<std::uint64_t>(parse_number<std::int64_t>(name).value_or(0))
        : size == 4   ? std::bit_cast<std::uint32_t>(static_cast<float>(number))
                      : std::bit_cast<std::uint64_t>(number);
    std::string item = to_little_endian(kind == 'b' ? std::uint64_t{bits != 0} : bits, size);
    if (is_big_endian) std::ranges::reverse(item);
    if (name_of_value(spell(item)) != name_of_value(name))
      throw Error("the array's type cannot hold " + in_quotes(name));
    return item;
  }
};

/// One grid, or a stack of them.
struct Npy {
  std::string bytes;
  std::size_t data = 0;  ///< Where the items begin.
  ItemType type{};
  bool is_by_columns = false;
  std::size_t grids = 1;
  Point size{};

  explicit Npy(std::string file) : bytes(std::move(file)) {
    constexpr std::size_t version_at = 6;
    constexpr std::size_t length_at = 8;
    const std::size_t header_at =
        length_at + (bytes.size() > version_at && bytes[version_at] == 1 ? 2 : 4);
    const std::string_view all = bytes;
    if (all.size() >= header_at)
      data = header_at + little_endian(all.substr(length_at, header_at - length_at));
    if (data == 0 || data > all.size()) throw Error("the NumPy array is cut short");
    read_shape(read_header(all.substr(header_at, data - header_at)));
  }

  [[nodiscard]] std::size_t offset(std::size_t grid, Point cell) const {
    const std::size_t x = cell.x;
    const std::size_t y = cell.y;
    return data + type.size * (is_by_columns ? (x * size.y + y) * grids + grid
                                             : (grid * size.y + y) * size.x + x);
  }

 private:
  std::vector<std::int64_t> read_header(std::string_view header) {
    std::vector<std::int64_t> shape;
    std::string_view key;
    CodeTokens tokens(header);
    for (CodeToken token = tokens.next(); token.kind != CodeToken::Kind::end;
         token = tokens.next()) {
      if (token.kind == CodeToken::Kind::number && key == "shape")
        shape.push_back(parse_number<std::int64_t>(token.text).value_or(0));
      if (token.kind == CodeToken::Kind::word && key == "fortran_order")
        is_by_columns = token.text == "True";
      if (token.kind != CodeToken::Kind::string) continue;
      if (key == "descr") type = ItemType::parse(token.text);
      key = token.text;
    }
    if (type.size == 0) throw Error("the NumPy array's header gives no type");
    return shape;
  }

  void read_shape(std::vector<std::int64_t> shape) {
    // Learning libraries add axes of length 1, for a batch or a channel.
    for (std::size_t axis = shape.size(); axis-- > 0 && shape.size() > 2;) {
      if (shape[axis] == 1) shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(axis));
    }
    if (shape.size() != 2 && shape.size() != 3) {
      throw Error("the array has " + count_of(std::ssize(shape), "dimension") +
                  "; a level has 2, and a stack of levels 3");
    }
    const std::size_t area = checked_area(shape.back(), shape[shape.size() - 2]);
    size = {static_cast<int>(shape.back()), static_cast<int>(shape[shape.size() - 2])};
    if (shape.front() < 1) throw Error("the array is empty");
    if (shape.size() == 3) grids = shape.front();
    if ((bytes.size() - data) / type.size / area < grids)
      throw Error("the NumPy array is cut short");
  }
};

class NpySource final : public ValueSource {
 public:
  NpySource(std::filesystem::path file, std::shared_ptr<const Npy> array, std::size_t grid)
      : ValueSource(std::move(file), Notation::items), array_(std::move(array)), grid_(grid) {
    if (grid >= array_->grids) throw Error("the array has fewer levels now");
    Grid<Value> cells(array_->size.x, array_->size.y);
    std::unordered_map<std::uint64_t, Value> known;
    for (int y = 0; y < cells.height(); ++y) {
      for (int x = 0; x < cells.width(); ++x) {
        const auto [entry, is_new] = known.try_emplace(little_endian(item_at({x, y})));
        if (is_new) entry->second = intern(array_->type.spell(std::string(item_at({x, y}))));
        cells[{x, y}] = entry->second;
      }
    }
    set_cells(std::move(cells));
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return std::make_shared<NpySource>(file, std::make_shared<Npy>(std::move(bytes)), grid_);
  }

  [[nodiscard]] std::string write(std::span<const Change> changes) const override {
    std::string edited = array_->bytes;
    for (const auto& [cell, name] : changes)
      edited.replace(array_->offset(grid_, cell), array_->type.size, array_->type.encode(name));
    return edited;
  }

 private:
  [[nodiscard]] std::string_view item_at(Point cell) const {
    return std::string_view(array_->bytes).substr(array_->offset(grid_, cell), array_->type.size);
  }
  [[nodiscard]] Error error_at(Point cell, Message message) const override {
    return Error("at " + to_string(cell) + ", " + message);
  }

  std::shared_ptr<const Npy> array_;
  std::size_t grid_;
};

}  // namespace

ParsedFile read_npy(std::string bytes, const std::filesystem::path& file) {
  auto array = std::make_shared<const Npy>(std::move(bytes));
  ParsedFile parsed{.format = Format::npy};
  if (array->grids > 1) parsed.names = numbered(array->grids);
  parsed.open = [file, array](std::size_t index, const ReadOptions&) {
    return std::make_shared<NpySource>(file, array, index);
  };
  return parsed;
}

}  // namespace gridtune
