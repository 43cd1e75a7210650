// Expat checks the markup and says where each piece of it stands. It is given a copy in which only
// the markup is left to judge, so it can expand no entity, and a stray byte or ampersand in a name
// does not cost a designer the map. Names and values are then taken from the text itself.
#include <exception>
#include <memory>

#include <expat.h>
#include <utf8.h>

#include "base/hex.hpp"
#include "base/strings.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {
namespace {

char masked(char c) {
  const bool is_plain = (c >= ' ' && c <= '~' && c != '&') || c == '\n' || c == '\r' || c == '\t';
  return is_plain ? c : '_';
}

/// What `&name;` stands for, if it is one of XML's own five or a character's number.
std::optional<char32_t> character_named(std::string_view name) {
  for (const auto& [known, character] :
       {std::pair{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}) {
    if (name == known) return character;
  }
  if (!name.starts_with('#')) return std::nullopt;
  const std::uint32_t code = (name.starts_with("#x") ? parse_hex(name.substr(2))
                                                     : parse_number<std::uint32_t>(name.substr(1)))
                                 .value_or(0);
  const bool is_character = code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return is_character ? std::optional(code) : std::nullopt;
}

enum class Within : std::uint8_t { attribute, text, cdata };

/// Any other entity stays as it is written.
std::string unescaped(std::string_view raw, Within within) {
  // Room for the number of any character, with some zeros before it.
  constexpr std::size_t longest_reference = 16;
  if (within != Within::attribute && !contains(raw, "&") && !contains(raw, "\r"))
    return std::string(raw);
  std::string text;
  text.reserve(raw.size());
  for (std::size_t at = 0; at < raw.size(); ++at) {
    char c = raw[at];
    if (c == '&' && within != Within::cdata) {
      const std::size_t length = raw.substr(at + 1, longest_reference).find(';');
      const auto character =
          character_named(length == std::string_view::npos ? "" : raw.substr(at + 1, length));
      if (character) {
        utf8::append(*character, std::back_inserter(text));
        at += length + 1;
        continue;
      }
    }
    if (c == '\r' && raw.substr(at + 1).starts_with('\n')) continue;
    if (c == '\r') c = '\n';
    text += within == Within::attribute && (c == '\n' || c == '\t') ? ' ' : c;
  }
  return text;
}

class XmlReader {
 public:
  // Expat allows nothing before the declaration, where a script may well leave a blank line.
  explicit XmlReader(std::string_view text)
      : text_(text), skipped_(std::min(text.find_first_not_of(blanks), text.size())) {}

  Element read() {
    if (const std::size_t zero = text_.find('\0'); zero != std::string_view::npos) {
      throw Error("the XML holds a zero byte", Place::in(text_, zero));
    }
    const std::string_view body = text_.substr(skipped_);
    const int size = static_cast<int>(body.size());
    void* const copy = parser_ ? XML_GetBuffer(parser_.get(), std::max(size, 1)) : nullptr;
    if (copy == nullptr) throw std::bad_alloc();
    std::ranges::transform(body, static_cast<char*>(copy), masked);

    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), handler<&XmlReader::begin_element>,
                          handler<&XmlReader::end_element>);
    XML_SetCdataSectionHandler(parser_.get(), handler<&XmlReader::pass_markup>,
                               handler<&XmlReader::end_cdata>);
    XML_SetCommentHandler(parser_.get(), handler<&XmlReader::pass_markup>);
    XML_SetProcessingInstructionHandler(parser_.get(), handler<&XmlReader::pass_markup>);
    XML_ParseBuffer(parser_.get(), size, /*isFinal=*/1);
    if (failure_) std::rethrow_exception(failure_);
    // Whatever follows the root is no part of the map.
    if (!root_) throw syntax_error();
    return std::move(*root_);
  }

 private:
  /// No exception may pass through Expat, which is C.
  template <auto method>
  static void handler(void* reader, auto... /*masked words*/) {
    auto& self = *static_cast<XmlReader*>(reader);
    if (self.failure_ || self.root_) return;
    try {
      (self.*method)();
    } catch (...) {
      self.failure_ = std::current_exception();
    }
    if (self.failure_ || self.root_) XML_StopParser(self.parser_.get(), /*resumable=*/0);
  }

  /// The markup that Expat is reporting.
  [[nodiscard]] Span here() const {
    const std::size_t begin =
        skipped_ + std::max<XML_Index>(XML_GetCurrentByteIndex(parser_.get()), 0);
    return {begin, begin + XML_GetCurrentByteCount(parser_.get())};
  }

  [[nodiscard]] Error syntax_error() const {
    const XML_Error code = XML_GetErrorCode(parser_.get());
    const bool cut_short = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
                           code == XML_ERROR_UNCLOSED_CDATA_SECTION;
    const std::string cause = code == XML_ERROR_INVALID_TOKEN ? "this character cannot stand here"
                                                              : XML_ErrorString(code);
    return Error(cut_short ? "the XML is cut short" : "the XML is not sound: " + cause,
                 Place::in(text_, here().begin));
  }

  /// The first text that an element holds is its own.
  void take_text(Within within) {
    const Span markup = here();
    const std::size_t begin = std::exchange(text_begin_, markup.end);
    if (open_.empty() || !open_.back().text.empty() || begin > markup.begin) return;
    const std::string_view raw = trim(Span{begin, markup.begin}.in(text_));
    if (raw.empty() && within != Within::cdata) return;
    open_.back().text = unescaped(raw, within);
    open_.back().content = Span::of(raw, text_);
  }
  void pass_markup() { take_text(Within::text); }
  void end_cdata() { take_text(Within::cdata); }

  void begin_element() {
    pass_markup();
    const Span tag = here();
    if (std::ssize(open_) == max_nesting)
      throw Error("the XML nests deeper than the limit of 200", Place::in(text_, tag.begin));
    std::size_t at = text_.find_first_of(" \t\r\n/>", tag.begin);
    Element element{.tag = std::string(Span{tag.begin + 1, at}.in(text_)),
                    .span = tag,
                    .content = {tag.end, tag.end}};
    const std::string_view so_far = text_.substr(0, tag.end);
    for (std::size_t equals = 0; (equals = so_far.find('=', at)) != std::string_view::npos;) {
      const std::size_t quote = text_.find_first_of("\"'", equals);
      const Span value{quote + 1, text_.find(text_[quote], quote + 1)};
      element.attributes.push_back({std::string(trim(Span{at, equals}.in(text_))),
                                    unescaped(value.in(text_), Within::attribute), value});
      at = value.end + 1;
    }
    element.opening = at;
    open_.push_back(std::move(element));
  }

  void end_element() {
    // An empty tag ends where it was read, with no markup of its own.
    if (text_[open_.back().span.end - 2] != '/') {
      pass_markup();
      open_.back().span.end = here().end;
    }
    Element element = std::move(open_.back());
    open_.pop_back();
    if (open_.empty()) {
      root_ = std::move(element);
    } else {
      open_.back().children.push_back(std::move(element));
    }
  }

  std::string_view text_;
  std::size_t skipped_;
  // The text has been decoded already, whatever its declaration says.
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"),
                                                                       XML_ParserFree};
  std::vector<Element> open_;
  std::size_t text_begin_ = 0;  ///< Where the last markup ended.
  std::optional<Element> root_;
  std::exception_ptr failure_;
};

}  // namespace

Element parse_xml(std::string_view text) { return XmlReader(text).read(); }

}  // namespace gridtune::tiled
