#include "formats/flat/text_lines.hpp"

#include <array>
#include <bitset>

#include "base/strings.hpp"
#include "grid/glyph_kernels.hpp"
#include "grid/text_level.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

/// How many of a text's characters are of each kind, leaving out space.
struct Makeup {
  std::size_t letters = 0;
  std::size_t digits = 0;
  std::size_t signs = 0;

  explicit Makeup(std::string_view text) {
    for (const char c : text) {
      letters += is_letter(c) ? 1 : 0;
      digits += is_digit(c) ? 1 : 0;
      signs +=
          static_cast<unsigned char>(c) > ' ' && (c & 0xC0) != 0x80 && !is_letter(c) && !is_digit(c)
              ? 1
              : 0;
    }
  }
};

/// Three different letters in a row. A row of cells seldom has those.
bool has_word(std::string_view line) {
  constexpr std::size_t shortest_word = 3;
  std::bitset<128> letters;
  for (const char c : line) {
    is_letter(c) ? letters.set(static_cast<std::size_t>(c)) : letters.reset();
    if (letters.count() == shortest_word) return true;
  }
  return false;
}

/// From its first letter or digit to its last, which requires one.
std::string_view without_ornament(std::string_view line) {
  const auto is_text = [](char c) { return is_letter(c) || is_digit(c); };
  return {std::ranges::find_if(line, is_text),
          std::ranges::find_if(line.rbegin(), line.rend(), is_text).base()};
}

/// Dashes or the like between two levels, neither of which is made of them.
bool is_rule(std::string_view line, std::string_view before, std::string_view after) {
  const std::string_view dash = line.substr(0, 1);
  return line.size() > 2 && contains("-=~", dash) &&
         line.find_first_not_of(dash) == std::string_view::npos && !before.empty() &&
         !contains(before, dash) && !contains(after, dash) &&
         (has_word(after) || line.size() != before.size());
}

class TextLineReader {
 public:
  explicit TextLineReader(std::string_view text) : text_(text) {}

  Line operator()(std::string_view whole, std::string_view before, std::string_view after) {
    const std::string_view line = trim(whole);
    if (line.empty()) {
      if (after.data() != measured_.first.data())
        measured_ = {after, {count_characters(before), count_characters(after)}};
      const bool fits = std::ranges::count(measured_.second, whole.size()) > 0;
      return {
          !whole.empty() && fits && has_spaces_for_floor() ? Line::Kind::row : Line::Kind::blank,
          whole.size()};
    }
    if (find_stray(line, level_alphabet) != std::string_view::npos) {
      if (is_header(line, trim(before), trim(after))) return {Line::Kind::header};
      if (is_title(line, trim(before), trim(after))) return {Line::Kind::title};
      return {Line::Kind::row, count_characters(line)};
    }
    return {Line::Kind::row, line.size()};
  }

 private:
  bool has_spaces_for_floor() {
    if (has_spaces_) return *has_spaces_;
    has_spaces_ = false;
    for (Lines lines(text_); const auto line = lines.next();) {
      const Makeup makeup(*line);
      if (contains(*line, "  ") && makeup.signs > makeup.letters + makeup.digits)
        has_spaces_ = true;
    }
    return *has_spaces_;
  }

  bool is_title(std::string_view line, std::string_view before, std::string_view after) {
    if (is_comment(line) || is_rule(line, before, after)) return true;
    const bool fits = count_characters(line) == count_characters(before) ||
                      count_characters(line) == count_characters(after);
    if (std::ranges::all_of(line, is_digit)) {
      // No file holds a million levels, and a row of digits is about as long as the next.
      constexpr std::size_t longest_number = 6;
      return line.size() <= longest_number && !after.empty() &&
             (Makeup(after).digits == 0 || (!fits && line.size() + 1 < after.size()));
    }
    if (!has_word(line)) return false;
    const std::string_view words = without_ornament(line);
    const Makeup own(words);
    const bool opens_alike = before.starts_with(line.front()) || after.starts_with(line.front());
    // A row of a maze seldom has this many.
    constexpr std::size_t most_things = 6;
    if (own.letters + own.digits <= own.signs) return false;
    if (words.find_first_of(" :") != std::string_view::npos)
      return !fits || own.digits > 0 ||
             (!is_mostly_letters() && (!opens_alike || own.letters >= most_things));
    if (fits || own.signs > 0) return false;
    if (own.digits > 0) return true;
    return is_mostly_letters() ? before.empty() && 2 * line.size() <= after.size() : !opens_alike;
  }

  bool is_mostly_letters() {
    const Makeup& all = all_ ? *all_ : all_.emplace(text_);
    return all.letters > all.digits + all.signs;
  }

  std::string_view text_;
  // Each takes a pass over the whole text, which a plain level never needs.
  std::optional<Makeup> all_;
  std::optional<bool> has_spaces_;
  /// The line after a stretch of blank ones, and the widths on both sides of that stretch.
  std::pair<std::string_view, std::array<std::size_t, 2>> measured_{};
};

}  // namespace

bool is_comment(std::string_view line) {
  const bool has_text = line.find_first_not_of(";/") != std::string_view::npos;
  return (line.starts_with(';') && (line.starts_with("; ") || line.rfind(';') == 0)) ||
         (line.starts_with("// ") && has_text);
}

bool is_header(std::string_view line, std::string_view before, std::string_view after) {
  // A fourth number makes it a row, however long it goes on.
  constexpr std::size_t too_many = 4;
  const std::vector<std::int64_t> size = numbers_on(line, too_many);
  if (size.size() != 2 && size.size() != 3) return false;
  // Among rows of numbers, it must give the length of the next.
  const auto next = std::ssize(numbers_on(after));
  return next != std::ssize(size) && numbers_on(before).size() != size.size() &&
         (next < 2 || before.empty() || next == size[0] || next == size[1]);
}

Blocks find_text_levels(std::string_view text) {
  const auto count = [](std::string_view rows, char glyph) {
    return std::ranges::count(rows, glyph);
  };
  Lines lines(text);
  const std::string_view first = lines.next().value_or("");
  const std::string_view second = lines.next().value_or("");
  const std::optional<std::int64_t> cases = parse_number<std::int64_t>(first);
  if (!cases || !is_header(second, "", lines.next().value_or("")))
    return find_blocks(text, TextLineReader(text), count);
  const std::string_view rest = text.substr(Span::of(first, text).end);
  Blocks blocks = find_blocks(rest, TextLineReader(rest), count);
  if (std::ssize(blocks.levels) != *cases) {
    throw Error("this promises " + count_of(*cases, "case") + ", but the file has " +
                    std::to_string(blocks.levels.size()),
                place_in(text, first.data()));
  }
  return {.levels = std::move(blocks.levels), .is_numbered = true};
}

}  // namespace gridtune
