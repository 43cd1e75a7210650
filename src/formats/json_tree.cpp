// nlohmann/json checks the text and announces its tokens, but not their places. Since each token it
// announces is known to be sound, a cursor can follow along and note them.
#include "formats/json_tree.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"

namespace gridtune {
namespace {

/// The place past the string that opens at `quote`.
std::size_t string_end(std::string_view text, std::size_t quote) {
  std::size_t at = quote + 1;
  while (text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at + 1;
}

std::string unquote(std::string_view quoted) {
  if (quoted.find('\\') == std::string_view::npos)
    return std::string(quoted.substr(1, quoted.size() - 2));
  return nlohmann::json::parse(quoted).get<std::string>();
}

}  // namespace

class JsonTree::Indexer final : public nlohmann::json::json_sax_t {
 public:
  explicit Indexer(JsonTree& tree) : text_(tree.text_), nodes_(&tree.nodes_) {}

  bool null() override { return scalar(); }
  bool boolean(bool /*value*/) override { return scalar(); }
  bool number_integer(number_integer_t /*value*/) override { return scalar(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return scalar(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
    return scalar();
  }
  bool string(string_t& /*value*/) override { return scalar(); }
  bool binary(binary_t& /*value*/) override { return scalar(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& /*value*/) override {
    key_ = next_token();
    at_ = string_end(text_, key_);
    return true;
  }

  bool parse_error(std::size_t read, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    for (const std::string_view lead : {"] ", ": ", " - "}) {
      if (const auto at = cause.find(lead); at != std::string_view::npos)
        cause.remove_prefix(at + lead.size());
    }
    throw Error(read > text_.size() ? "the JSON is cut short"
                                    : "the JSON is not sound: " + std::string(cause.substr(0, 120)),
                Place::in(text_, read - 1));
  }

 private:
  std::uint32_t next_token() {
    at_ = text_.find_first_not_of(" \t\r\n,:\xEF\xBB\xBF", at_);
    return static_cast<std::uint32_t>(at_);
  }

  void add() { nodes_->push_back({.begin = next_token(), .key = std::exchange(key_, 0)}); }

  void finish(Node& node) {
    node.end = static_cast<std::uint32_t>(at_);
    node.after = static_cast<std::uint32_t>(nodes_->size());
  }

  bool scalar() {
    add();
    at_ = text_[at_] == '"' ? string_end(text_, at_)
                            : std::min(text_.find_first_of(" \t\r\n,]}", at_), text_.size());
    finish(nodes_->back());
    return true;
  }

  bool open() {
    open_.push_back(nodes_->size());
    add();
    if (open_.size() > max_nesting)
      throw Error("the JSON nests deeper than the limit of 200", Place::in(text_, at_));
    ++at_;
    return true;
  }

  bool close() {
    at_ = next_token() + 1;
    finish((*nodes_)[open_.back()]);
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  std::vector<Node>* nodes_;
  std::vector<std::size_t> open_;
  std::size_t at_ = 0;
  std::uint32_t key_ = 0;
};

JsonTree::JsonTree(std::string_view text) : text_(text) {
  // The parser would take a zero byte for the end of the text.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    throw Error("the JSON holds a zero byte", Place::in(text, zero));
  }
  Indexer indexer(*this);
  nlohmann::json::sax_parse(text, &indexer);
}

Span Json::span() const { return {tree_->nodes_[index_].begin, tree_->nodes_[index_].end}; }
std::string_view Json::raw() const { return span().in(tree_->text_); }

Span Json::inside() const {
  return is_string() || is_array() || is_object() ? Span{span().begin + 1, span().end - 1} : span();
}

std::string Json::key() const {
  const std::size_t begin = tree_->nodes_[index_].key;
  return begin == 0 ? "" : unquote(Span{begin, string_end(tree_->text_, begin)}.in(tree_->text_));
}

std::vector<Json> Json::children() const {
  std::vector<Json> found;
  const auto& nodes = tree_->nodes_;
  for (std::uint32_t child = index_ + 1; child < nodes[index_].after; child = nodes[child].after) {
    found.emplace_back(*tree_, child);
  }
  return found;
}

std::optional<Json> Json::find(std::string_view key) const {
  if (!is_object()) return std::nullopt;
  const auto& nodes = tree_->nodes_;
  for (std::uint32_t child = index_ + 1; child < nodes[index_].after; child = nodes[child].after) {
    const Json member(*tree_, child);
    if (!member.is_null() && member.key() == key) return member;
  }
  return std::nullopt;
}

std::optional<int> Json::find_integer(std::string_view key) const {
  const std::optional<Json> member = find(key);
  return member ? parse_number<int>(member->raw()) : std::nullopt;
}

bool Json::flag(std::string_view key, bool otherwise) const {
  const std::optional<Json> member = find(key);
  return member && member->raw() == (otherwise ? "false" : "true") ? !otherwise : otherwise;
}

Json Json::at(std::string_view key) const {
  if (const std::optional<Json> member = find(key)) return *member;
  throw error(in_quotes(key) + " is missing here");
}

std::vector<Json> Json::list(std::string_view key) const {
  const std::optional<Json> member = find(key);
  return member ? member->children() : std::vector<Json>{};
}

std::string Json::text() const { return is_string() ? unquote(raw()) : std::string(raw()); }

int Json::integer() const {
  if (const auto value = parse_number<int>(raw())) return *value;
  throw error("expected a whole number of 32 bits, found " + in_quotes(raw()));
}

double Json::real() const {
  if (const auto value = parse_number<double>(raw())) return *value;
  throw error("expected a number, found " + in_quotes(raw()));
}

Error Json::error(std::string message) const {
  return Error(std::move(message), Place::in(tree_->text_, span().begin));
}

std::map<std::string, std::string> flatten(const Json& object) {
  std::map<std::string, std::string> members;
  for (const Json& member : object.is_object() ? object.children() : std::vector<Json>{}) {
    if (member.is_object()) {
      for (auto& [name, text] : flatten(member))
        members[member.key() + "." + name] = std::move(text);
      continue;
    }
    std::string& text = members[member.key()];
    for (const Json& item : member.is_array() ? member.children() : std::vector{member})
      text += (text.empty() ? "" : ",") + item.text();
  }
  return members;
}

std::string json_escape(std::string_view text) {
  const std::string quoted =
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return quoted.substr(1, quoted.size() - 2);
}

}  // namespace gridtune
