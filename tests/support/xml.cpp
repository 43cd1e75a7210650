#include "support/xml.hpp"

#include <expat.h>
#include <gtest/gtest.h>

namespace gridtune::test {
namespace {

/// The elements that are open, under one that stands for the document.
std::vector<Xml>& open_elements(void* data) { return *static_cast<std::vector<Xml>*>(data); }

void begin_element(void* data, const char* tag, const char** words) {
  Xml& element = open_elements(data).emplace_back(Xml{tag});
  for (; *words != nullptr; words += 2) element.attributes[words[0]] = words[1];
}

void end_element(void* data, const char* /*tag*/) {
  std::vector<Xml>& open = open_elements(data);
  open[open.size() - 2].children.push_back(std::move(open.back()));
  open.pop_back();
}

void add_text(void* data, const char* text, int size) {
  open_elements(data).back().text.append(text, size);
}

void collect(const Xml& parent, const auto& is_wanted, std::vector<Xml>& found) {
  for (const Xml& child : parent.children) {
    if (is_wanted(child)) found.push_back(child);
    collect(child, is_wanted, found);
  }
}

}  // namespace

Xml Xml::parse(const std::string& text) {
  std::vector<Xml> open(1);
  XML_Parser parser = XML_ParserCreate(nullptr);
  XML_SetUserData(parser, &open);
  XML_SetElementHandler(parser, begin_element, end_element);
  XML_SetCharacterDataHandler(parser, add_text);
  EXPECT_EQ(XML_Parse(parser, text.data(), static_cast<int>(text.size()), 1), XML_STATUS_OK)
      << XML_ErrorString(XML_GetErrorCode(parser));
  XML_ParserFree(parser);
  return open.front().children.at(0);
}

std::string Xml::operator[](const std::string& name) const {
  return attributes.contains(name) ? attributes.at(name) : "";
}

std::vector<Xml> Xml::all(const std::string& name) const {
  std::vector<Xml> found;
  collect(*this, [&](const Xml& each) { return each.tag == name; }, found);
  return found;
}

std::vector<Xml> Xml::of_class(const std::string& name) const {
  std::vector<Xml> found;
  collect(*this, [&](const Xml& each) { return each["class"] == name; }, found);
  return found;
}

}  // namespace gridtune::test
