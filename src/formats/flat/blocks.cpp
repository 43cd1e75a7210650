#include "formats/flat/blocks.hpp"

#include <utility>

#include "base/lines.hpp"
#include "base/strings.hpp"

namespace gridtune {
namespace {

/// Rows with no other line between them.
struct Run {
  std::string_view text{};
  std::size_t width = 0;
  std::size_t rows = 0;
  bool has_header = false;
  bool is_titled = false;  ///< A title or a header stands between it and the one before.
};

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

std::vector<Run> find_runs(std::string_view text, const LineReader& read,
                           std::vector<std::string>& titles) {
  std::vector<Run> runs;
  Run next;
  bool is_open = false;
  WholeLines lines(text);
  WholeLines ahead(text);
  const auto next_visible = [&] {
    std::optional<std::string_view> line = ahead.next();
    while (line && trim(*line).empty()) line = ahead.next();
    return line.value_or("");
  };
  std::string_view before;
  std::string_view after = next_visible();
  while (const std::optional<std::string_view> line = lines.next()) {
    const bool is_visible = line->data() == after.data();
    if (is_visible) after = next_visible();
    const auto [kind, width] = read(*line, before, after);
    if (is_visible) before = *line;
    if (kind == Line::Kind::title && titles.size() < short_list) titles.emplace_back(trim(*line));
    if (kind == Line::Kind::title) next = {.is_titled = true};
    if (kind == Line::Kind::header) next = {.text = *line, .has_header = true, .is_titled = true};
    if (kind == Line::Kind::row) {
      if (!is_open) runs.push_back(std::exchange(next, {}));
      Run& run = runs.back();
      run.text = spanning(run.text.empty() ? *line : run.text, *line);
      run.width = std::max(run.width, width);
      ++run.rows;
    }
    is_open = kind == Line::Kind::row;
  }
  return runs;
}

bool have_own_starts(std::span<const Run> runs, const StartCounter& count_starts) {
  const auto each_has = [&](char glyph) {
    return std::ranges::all_of(runs, [&](const Run& run) {
      const auto count = count_starts(run.text, glyph);
      return count == 1 || (count > 1 && (glyph == 'S' || glyph == 'J'));
    });
  };
  return each_has('J') || std::ranges::any_of(start_letters, each_has);
}

bool is_double_spaced(std::span<const Run> runs) {
  return std::ranges::all_of(runs, [](const Run& run) { return run.rows == 1; });
}

/// Of runs that share a title. One that is a single row is no level, so its blank lines are strays.
bool are_apart(std::span<const Run> runs, const StartCounter& count) {
  if (runs.front().has_header || is_double_spaced(runs)) return false;
  const auto differs = [&](const Run& run) { return run.width != runs.front().width; };
  return have_own_starts(runs, count) ||
         (std::ranges::any_of(runs, differs) && std::ranges::count(runs, 1, &Run::rows) == 0);
}

}  // namespace

WholeLines::WholeLines(std::string_view text) : rest_(text), terminator_(line_terminator(text)) {}

std::optional<std::string_view> WholeLines::next() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view line = rest_.substr(0, rest_.find(terminator_));
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  return line.substr(0, line.find_last_not_of('\r') + 1);
}

Blocks find_blocks(std::string_view text, const LineReader& read, const StartCounter& count) {
  std::vector<std::string> titles;
  const std::vector<Run> runs = find_runs(text, read, titles);
  if (runs.empty()) return {{text}};
  Blocks blocks;
  for (auto first = runs.begin(); first != runs.end();) {
    const auto past = std::ranges::find(first + 1, runs.end(), true, &Run::is_titled);
    if (are_apart({first, past}, count)) {
      for (const Run& run : std::span(first, past)) blocks.levels.push_back(run.text);
    } else {
      blocks.levels.push_back(spanning(first->text, past[-1].text));
    }
    first = past;
  }
  if (blocks.levels.size() > 1) return blocks;

  for (const std::string& title : titles)
    blocks.notes.emplace_back("skipping the title row " + in_quotes(title));
  if (runs.size() == 1 || runs.front().has_header || is_double_spaced(runs)) return blocks;
  for (const Run& run : runs) blocks.parts.push_back(run.text);
  constexpr std::size_t walled_room = 3;
  if (std::ranges::count(runs, runs.front().rows, &Run::rows) == std::ssize(runs) ||
      std::ranges::min(runs, {}, &Run::rows).rows >= walled_room) {
    blocks.notes.push_back("the " + count_of(std::ssize(runs), "block") +
                           " between blank lines are read as one level; " +
                           Message::suggesting("level", "1") + " takes the first alone");
  }
  return blocks;
}

ParsedFile read_blocks(const BlockReader& reader, SharedText text,
                       const std::filesystem::path& file, bool in_parts) {
  Blocks blocks = reader.find(text->view());
  if (in_parts && !blocks.parts.empty()) blocks = {std::move(blocks.parts)};
  ParsedFile parsed{.format = reader.format};
  if (blocks.levels.size() > 1 || blocks.is_numbered) parsed.names = numbered(blocks.levels.size());
  if (!blocks.parts.empty())
    parsed.in_parts = [reader, text, file] { return read_blocks(reader, text, file, true); };
  parsed.open = [=, text = std::move(text), blocks = std::move(blocks)](
                    std::size_t index, const ReadOptions& options) {
    if (index >= blocks.levels.size()) throw Error("the level would run into another");
    const auto reopen = [=](std::string bytes, const std::filesystem::path& other) {
      return read_blocks(reader, std::make_shared<Text>(std::move(bytes)), other, in_parts)
          .open(index, options);
    };
    return reader.open(file, text, {.block = blocks.levels[index], .notes = blocks.notes}, options,
                       reopen);
  };
  return parsed;
}

}  // namespace gridtune
