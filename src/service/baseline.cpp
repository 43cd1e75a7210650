#include "service/baseline.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/file_names.hpp"
#include "base/hex.hpp"
#include "base/lines.hpp"
#include "base/strings.hpp"

namespace gridtune::service {
namespace {

constexpr std::string_view baseline_version = "1";
/// Stands for no name or no cell, since editors strip a tab at the end of a line.
constexpr std::string_view nameless = "-";
/// Before the cell of a place whose name no other had.
constexpr char may_move = '~';

std::string_view name_of_rule(Rule rule) { return to_string(rule); }

/// Whatever would not survive as a field, or might pass for something else, becomes %XX.
std::string as_field(std::string_view text) {
  if (text.empty()) return std::string(nameless);
  std::string field;
  for (const char& c : text) {
    const bool at_end = &c == &text.front() || &c == &text.back();
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || c == '%' || (c == ' ' && at_end) || text == nameless) {
      field += '%' + hex_byte(byte);
    } else {
      field += c;
    }
  }
  return field;
}

std::string from_field(std::string_view field) {
  std::string text;
  for (std::size_t i = 0; i < field.size(); ++i) {
    unsigned char byte = field[i];
    if (byte == '%' && i + 2 < field.size()) {
      byte = parse_hex(field.substr(i + 1, 2)).value_or(byte);
      i += 2;
    }
    text += static_cast<char>(byte);
  }
  return text;
}

std::vector<std::string> fields_of(std::string_view line) {
  std::vector<std::string> fields;
  for (std::size_t tab = 0; tab != std::string_view::npos; line.remove_prefix(tab + 1)) {
    tab = line.find('\t');
    fields.emplace_back(line.substr(0, tab));
  }
  return fields;
}

bool is_cell(std::string_view text) {
  if (text == nameless) return true;
  if (text.starts_with(may_move)) text.remove_prefix(1);
  const std::vector<std::string_view> parts = split_list(text);
  return parts.size() == 2 && parse_number<int>(parts[0]) && parse_number<int>(parts[1]);
}

std::optional<std::string> find_damage(std::span<const std::string> fields) {
  for (const char* marker : {"<<<<<<<", "=======", ">>>>>>>"}) {
    if (fields.front().starts_with(marker))
      return "this is the marker of a merge conflict; keep the lines of both sides";
  }
  if (fields.size() < 3 || (fields.size() % 2 == 0 && !parse_number<std::int64_t>(fields.back())))
    return "expected a file, a level, a rule, and pairs of a name and a cell, with tabs between";
  if (std::ranges::count(all_rules, fields[2], name_of_rule) == 0)
    return in_quotes(fields[2]) + " is not a rule";
  for (std::size_t i = 4; i < fields.size(); i += 2) {
    if (!is_cell(fields[i])) return in_quotes(fields[i]) + " is not a cell";
  }
  return std::nullopt;
}

std::string in_words(std::span<const std::string> entry) {
  std::string text = entry.front();
  for (std::size_t i = 1; i < entry.size(); i += 2) {
    text += i == 1 ? " " : " to ";
    if (entry[i] != nameless) text += in_quotes(from_field(entry[i]));
    if (entry[i + 1] != nameless) text += (entry[i] == nameless ? "at " : " at ") + entry[i + 1];
  }
  return text;
}

}  // namespace

Baseline::Baseline(const std::filesystem::path& file, bool may_be_missing)
    : read_from_{file}, folder_(disk_files()->real_path(file).parent_path()) {
  if (disk_files()->kind(file) == Files::Kind::missing) {
    if (may_be_missing) return;
    throw Error("there is no such baseline; make it with " + Message::suggesting("update-baseline"),
                {to_name(file)});
  }
  try {
    std::string bytes = read_file(file);
    read_from_.version = version_of(bytes);
    if (!may_be_missing || !bytes.empty()) parse(Text(std::move(bytes)).view());
  } catch (const Error& error) {
    throw error.in_file(to_name(file));
  }
}

void Baseline::parse(std::string_view text) {
  Lines lines(text);
  const std::optional<std::string_view> first = lines.next();
  if (!first || !first->starts_with(baseline_heading)) {
    throw Error(fmt::format("this is not a baseline, which begins '{}{}'", baseline_heading,
                            baseline_version),
                {.line = 1});
  }
  if (const std::string_view found = first->substr(baseline_heading.size());
      found != baseline_version) {
    throw Error("this baseline is of version " + in_quotes(found) + ", and needs a newer gridtune",
                place_in(text, first->data()));
  }
  while (const std::optional<std::string_view> line = lines.next()) {
    // Both sides of a merge may have begun the file.
    if (line == first) continue;
    std::vector<std::string> fields = fields_of(*line);
    if (const auto damage = find_damage(fields))
      throw Error("the baseline is damaged: " + *damage, place_in(text, line->data()));
    std::int64_t extent = 0;
    if (fields.size() % 2 == 0) {
      extent = parse_number<std::int64_t>(fields.back()).value();
      fields.pop_back();
    }
    std::int64_t& known = entries_[{fields[0], fields[1]}][{fields.begin() + 2, fields.end()}];
    known = std::max(known, extent);
  }
}

// A link to a map is known by its own name, and a link to the game's folder makes no difference.
std::string Baseline::written_path(const std::string& file) const {
  if (file == "-") return as_field(input_name(file));
  const std::filesystem::path path = to_path(file);
  const auto folder = disk_files()->real_path(path.has_parent_path() ? path.parent_path() : ".");
  return as_field(to_name(seen_from(folder_, folder / path.filename())));
}

Baseline::Comparison Baseline::replace(const Subject& subject, Findings findings) {
  // An entry as it would be written of the same spots today, but without the marks of sole places.
  const auto identity_of = [&](Entry entry) {
    for (std::size_t i = 1; i < entry.size(); i += 2) {
      if (!entry[i + 1].starts_with(may_move)) continue;
      const auto place = findings.sole_places.find(from_field(entry[i]));
      entry[i + 1] =
          place == findings.sole_places.end() ? entry[i + 1].substr(1) : to_string(place->second);
    }
    return entry;
  };
  const Owner owner{written_path(subject.file), as_field(subject.level.value_or(""))};
  Entries& now = fresh_entries_[owner] = {};
  Entries before;
  for (const auto& [entry, extent] : entries_[owner]) {
    if (std::ranges::count(findings.rules, entry.front(), name_of_rule) == 0) {
      now[entry] = extent;
    } else {
      std::int64_t& known = before[identity_of(entry)];
      known = std::max(known, extent);
    }
  }

  Comparison found;
  Entries gone = before;
  for (Failure& failure : findings.failures) {
    Entry entry{std::string(to_string(failure.rule))};
    for (const auto& [name, cell] : failure.spots) {
      const bool is_sole = failure.rule == Rule::places && findings.sole_places.contains(name);
      entry.push_back(as_field(name));
      entry.push_back(!cell ? std::string(nameless)
                            : (is_sole ? std::string{may_move} : "") + to_string(*cell));
    }
    now[entry] = failure.extent;
    const auto known = before.find(identity_of(entry));
    gone.erase(identity_of(entry));
    if (known == before.end() || failure.extent > known->second) {
      found.fresh.push_back(std::move(failure));
    } else if (!failure.is_implied) {
      ++found.known;
    }
  }
  for (const auto& [entry, extent] : gone) found.gone.push_back(in_words(entry));
  return found;
}

std::vector<std::string> Baseline::drop_vanished(std::span<const std::string> whole_files) {
  std::set<std::string> whole;
  for (const std::string& file : whole_files) whole.insert(written_path(file));
  std::vector<std::string> names;
  std::erase_if(entries_, [&](const auto& item) {
    const auto& [file, level] = item.first;
    if (fresh_entries_.contains(item.first) || (file == input_name("-")) ||
        (!whole.contains(file) &&
         disk_files()->kind(folder_ / to_path(from_field(file))) != Files::Kind::missing))
      return false;
    names.push_back(from_field(file) + (level == nameless ? "" : " (" + from_field(level) + ")"));
    return true;
  });
  return names;
}

std::vector<std::string> Baseline::lines() const {
  std::vector<std::string> lines;
  for (const auto& [owner, recorded] : entries_) {
    const auto fresh = fresh_entries_.find(owner);
    for (const auto& [entry, extent] : fresh == fresh_entries_.end() ? recorded : fresh->second) {
      lines.push_back(fmt::format("{}\t{}\t{}{}\n", owner.first, owner.second,
                                  fmt::join(entry, "\t"),
                                  extent == 0 ? "" : fmt::format("\t{}", extent)));
    }
  }
  std::ranges::sort(lines);
  return lines;
}

std::string Baseline::text() const {
  return fmt::format("{}{}\n{}", baseline_heading, baseline_version, fmt::join(lines(), ""));
}

}  // namespace gridtune::service
