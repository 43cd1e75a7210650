// pugixml parses a copy of the text in place, so each name and value that it returns points to
// where it began. Where it ended is found in the untouched original.
#include <pugixml.hpp>

#include "base/strings.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {
namespace {

class XmlReader {
 public:
  explicit XmlReader(std::string_view text) : text_(text), copy_(text) {}

  Element read() {
    if (const std::size_t zero = text_.find('\0'); zero != std::string_view::npos) {
      throw Error("the XML holds a zero byte", Place::in(text_, zero));
    }
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer_inplace(
        copy_.data(), copy_.size(), pugi::parse_default | pugi::parse_comments | pugi::parse_pi,
        pugi::encoding_utf8);
    const auto offset = static_cast<std::size_t>(result.offset);
    if (!result) {
      const bool cut_short = offset + 1 >= trim(text_).size() || !trim(text_).ends_with('>');
      throw Error(cut_short ? "the XML is cut short"
                            : "the XML is not sound: " + to_lower(result.description()),
                  Place::in(text_, offset));
    }
    return convert(document.document_element(), 1);
  }

 private:
  [[nodiscard]] std::size_t place(const char* parsed) const { return parsed - copy_.data(); }
  [[nodiscard]] std::size_t past(std::string_view mark, std::size_t from) const {
    return std::min(text_.find(mark, from), text_.size() - mark.size()) + mark.size();
  }

  Element convert(const pugi::xml_node& node, int depth) {
    Element element{.tag = node.name(), .span = {place(node.name()) - 1, 0}};
    if (depth > max_nesting)
      throw Error("the XML nests deeper than the limit of 200",
                  Place::in(text_, element.span.begin));

    std::size_t at = place(node.name()) + element.tag.size();
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      const std::size_t quote = text_.find_first_of("\"'", at);
      at = past(text_.substr(quote, 1), quote + 1);
      element.attributes.push_back({attribute.name(), attribute.value(), {quote + 1, at - 1}});
    }
    element.opening = at;
    at = past(">", at);
    element.content = {at, at};
    const bool is_empty_tag = text_[at - 2] == '/';

    for (const pugi::xml_node& child : node.children()) at = add_child(element, child, at, depth);
    element.span.end = is_empty_tag ? at : past(">", at);
    return element;
  }

  /// Returns where the child ends.
  std::size_t add_child(Element& parent, const pugi::xml_node& child, std::size_t from, int depth) {
    if (child.type() == pugi::node_element)
      return parent.children.emplace_back(convert(child, depth + 1)).span.end;
    if (child.type() == pugi::node_comment) return past("-->", past("<!--", from));
    if (child.type() == pugi::node_pi) return past("?>", from);

    const bool cdata = child.type() == pugi::node_cdata;
    const std::size_t begin = cdata ? past("<![CDATA[", from) : from;
    const std::size_t end = std::min(text_.find(cdata ? "]]>" : "<", begin), text_.size());
    if (parent.text.empty()) {
      parent.text = trim(child.value());
      parent.content = Span::of(trim(Span{begin, end}.in(text_)), text_);
    }
    return cdata ? past("]]>", end) : end;
  }

  std::string_view text_;
  std::string copy_;
};

}  // namespace

Element parse_xml(std::string_view text) { return XmlReader(text).read(); }

}  // namespace gridtune::tiled
