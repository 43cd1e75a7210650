// XML as a strict parser reads it, with nothing of the library's own reader.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace gridtune::test {

struct Xml {
  std::string tag{};
  std::map<std::string, std::string> attributes{};
  std::string text{};
  std::vector<Xml> children{};

  /// The root. The test fails unless the text is well-formed.
  static Xml parse(const std::string& text);

  /// Empty if there is no such attribute.
  [[nodiscard]] std::string operator[](const std::string& name) const;
  [[nodiscard]] int integer(const std::string& name) const { return std::stoi((*this)[name]); }
  /// At any depth, in the order of the text.
  [[nodiscard]] std::vector<Xml> all(const std::string& name) const;
  [[nodiscard]] std::vector<Xml> of_class(const std::string& name) const;
};

}  // namespace gridtune::test
