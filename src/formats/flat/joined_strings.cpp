#include "formats/flat/joined_strings.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "gridtune/error.hpp"

#include "base/lines.hpp"
#include "base/strings.hpp"
#include "formats/flat/code_tokens.hpp"

namespace gridtune {
namespace {

/// What stands between two strings.
struct Joint {
  std::string tokens{};  ///< But for numbers, which may count the rows.
  std::vector<std::string_view> words{};
  bool ends_line = false;
  bool has_comma = false;

  void add(std::string_view space, const CodeToken& token) {
    ends_line |= space.find_first_of("\r\n") != std::string_view::npos;
    has_comma |= trim(space).starts_with(',');
    if (token.kind == CodeToken::Kind::word) words.push_back(token.text);
    if (token.kind == CodeToken::Kind::word || !token.is_scalar()) tokens += token.text;
  }

  /// Whether it adds to the variable that the string before it was given to.
  [[nodiscard]] bool adds_to(const Joint& before) const {
    return words.empty() || std::ranges::count(before.words, words.front()) > 0;
  }
};

}  // namespace

std::vector<std::string_view> escaped_lines(std::string_view string) {
  std::vector<std::string_view> lines;
  while (!string.empty()) {
    const std::size_t end = string.find(R"(\n)");
    std::string_view line = string.substr(0, end);
    string.remove_prefix(std::min(line.size() + 2, string.size()));
    if (line.ends_with(R"(\r)")) line.remove_suffix(2);
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

std::vector<std::vector<std::string_view>> find_joined_strings(std::string_view code) {
  std::vector<std::vector<std::string_view>> runs;
  std::vector<std::string_view> run;
  const auto end_run = [&] {
    if (run.size() > 1) runs.push_back(run);
    run.clear();
  };
  Joint joint;
  Joint before;
  bool is_joined = false;  // Whether the last string went on a run.
  for (CodeTokens tokens(code);;) {
    const char* const space = tokens.at();
    const CodeToken token = tokens.next();
    const bool is_cut =
        token.kind == CodeToken::Kind::end || token.kind == CodeToken::Kind::unclosed;
    if (is_cut && is_joined && joint.tokens == before.tokens)
      throw Error("the rows are cut short here", place_in(code, token.text.data()));
    if (token.kind == CodeToken::Kind::end) break;
    joint.add({space, token.text.data()}, token);
    if (token.kind != CodeToken::Kind::string) continue;
    is_joined = !run.empty() && joint.ends_line && !joint.has_comma &&
                (is_joined ? joint.tokens == before.tokens : joint.adds_to(before));
    if (!is_joined) end_run();
    std::ranges::copy(escaped_lines(token.text), std::back_inserter(run));
    before = std::exchange(joint, {});
  }
  end_run();
  return runs;
}

}  // namespace gridtune
