#include "support/xml.hpp"

#include "formats/tiled/element.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

using tiled::Element;
using tiled::parse_xml;

std::string one_of(const std::vector<std::string>& choices, Dice& dice) {
  return choices[dice.roll(0, static_cast<int>(choices.size()) - 1)];
}

std::string random_words(Dice& dice) {
  std::string words = "w";
  for (int count = dice.roll(0, 4); count > 0; --count) {
    words += one_of({"é벽", "&amp;", "&lt;", "&quot;", "&#233;", "&#x1F525;", "&#10;", " ", "\t",
                     "\r\n", "\r", "=", ">", "/"},
                    dice);
  }
  return words + one_of({"w", "/"}, dice);
}

std::string random_element(int depth, Dice& dice) {
  const auto space = [&] { return one_of({"", " ", "\r\n\t"}, dice); };
  std::string text = "<e";
  for (int count = dice.roll(0, 3); count > 0; --count) {
    const std::string quote = one_of({"\"", "'"}, dice);
    text += " a" + std::to_string(count) + space();
    text += "=" + space();
    text += quote + random_words(dice) + quote;
  }
  text += space();
  if (dice.chance(25)) return text + "/>";
  text += ">" + one_of({"", "<!-- <e a='1'> -->", "<?e a='1'?>"}, dice);
  if (dice.chance(50)) {
    const std::string words = random_words(dice);
    text += dice.chance(70) ? words : "<![CDATA[" + words + "]]>";
  }
  for (int count = dice.roll(0, depth); count > 0; --count) text += random_element(depth - 1, dice);
  return text + "</e" + space() + ">";
}

void expect_same(const Element& element, const Xml& strict, const std::string& text) {
  EXPECT_EQ(element.text, strict.text);
  EXPECT_EQ(Xml::parse(std::string(element.span.in(text))).attributes, strict.attributes);
  EXPECT_EQ(element.content.in(text).empty(), strict.text.empty());
  EXPECT_EQ(element.attributes.size(), strict.attributes.size());
  for (const auto& [name, value, span] : element.attributes) {
    EXPECT_EQ(value, strict[name]);
    EXPECT_EQ(Xml::parse("<e a='" + std::string(span.in(text)) + "'/>")["a"], value);
  }
  EXPECT_EQ(Xml::parse(std::string(text).insert(element.opening, " added='1'")).tag, "e");
  ASSERT_EQ(element.children.size(), strict.children.size());
  for (std::size_t i = 0; i < strict.children.size(); ++i)
    expect_same(element.children[i], strict.children[i], text);
}

TEST(XmlReader, AgreesWithAStrictParserAndKnowsWhereEachPartStands) {
  for_all(300, 3, [](Dice& dice, int size) {
    const std::string text = "<?xml version='1.0'?>\n" + random_element(size, dice);
    SCOPED_TRACE(text);
    expect_same(parse_xml(text), Xml::parse(text), text);
  });
}

TEST(XmlReader, ExpandsNoEntityAndTakesNothingFromADoctype) {
  std::string text = "<!DOCTYPE map SYSTEM 'map.dtd' [<!ENTITY e0 '<layer/>'>";
  for (int i = 1; i <= 40; ++i) {
    const std::string half = "&e" + std::to_string(i - 1) + ";";
    text += "<!ENTITY e" + std::to_string(i) + " '" + half + half + "'>";
  }
  text += "<!ENTITY file SYSTEM 'secret.txt'><!ENTITY % more '<!ENTITY a \"b\">'> %more;";
  const Element map =
      parse_xml(text + "<!ATTLIST map width CDATA '9'>]><map name='&e40;'>&e40; &file;</map>");
  EXPECT_EQ(map.value("name"), "&e40;");
  EXPECT_EQ(map.text, "&e40; &file;");
  EXPECT_THAT(map.children, IsEmpty());
  EXPECT_EQ(map.find("width"), nullptr);
}

TEST(XmlReader, ForgivesWhatScriptsAndOldEditorsLeave) {
  for (const std::string name : {"Rock & roll", "a&nbsp;b", "for\xEAt", "\x01", "&#xD800;&#0;&#;"})
    EXPECT_EQ(parse_xml("<map name='" + name + "'/>").value("name"), name);
  for (const char* encoding : {"UTF-16", "windows-1252"}) {
    const std::string text =
        "\n <?xml version='1.0' encoding='" + std::string(encoding) + "'?><map name='é'/>\nsaved";
    const Element map = parse_xml(text);
    EXPECT_EQ(map.value("name"), "é");
    EXPECT_EQ(map.span.in(text), "<map name='é'/>");
  }
}

TEST(XmlReader, PlacesWhatItRefuses) {
  const auto refusal = [](const std::string& text) {
    return error_from([&] { return parse_xml(text); });
  };
  EXPECT_EQ(refusal("\n<map>\n <layer></map>"), "3:11: the XML is not sound: mismatched tag");
  EXPECT_EQ(refusal("<map a='1' a='2'/>"), "1:12: the XML is not sound: duplicate attribute");
  EXPECT_EQ(refusal("<map a='<'/>"), "1:9: the XML is not sound: this character cannot stand here");
  EXPECT_EQ(refusal("<map>\n<layer a='1"), "2:1: the XML is cut short");
  std::string deep;
  for (int depth = 0; depth < 200; ++depth) deep = "<g>" + deep + "</g>";
  EXPECT_EQ(refusal(deep), "no error");
  EXPECT_EQ(refusal("<g>" + deep + "</g>"), "1:601: the XML nests deeper than the limit of 200");
}

}  // namespace
}  // namespace gridtune::test
