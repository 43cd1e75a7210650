// The top level of a YAML mapping.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/splice.hpp"

namespace gridtune {

struct YamlScalar {
  std::string text;
  Span span;  ///< With any quotes.
};

/// Those keys whose values are scalars. Throws Error if the text is not YAML or nests too deeply.
[[nodiscard]] std::map<std::string, YamlScalar> read_yaml_keys(std::string_view text);

}  // namespace gridtune
