#include "formats/yaml_keys.hpp"

#include <memory>
#include <optional>

#include <yaml.h>

#include "formats/json_tree.hpp"

namespace gridtune {
namespace {

/// libyaml counts characters. This turns its counts, which only grow, into bytes.
class ByteCounter {
 public:
  explicit ByteCounter(std::string_view text) : text_(text) {}

  std::size_t operator()(const yaml_mark_t& mark) {
    for (; characters_ < mark.index && bytes_ < text_.size(); ++characters_) {
      do {
        ++bytes_;
      } while (bytes_ < text_.size() && (text_[bytes_] & 0xC0) == 0x80);
    }
    return bytes_;
  }

 private:
  std::string_view text_;
  std::size_t characters_ = 0;
  std::size_t bytes_ = 0;
};

Place place_of(const yaml_mark_t& mark) {
  return {.line = static_cast<int>(mark.line) + 1, .column = static_cast<int>(mark.column) + 1};
}

}  // namespace

std::map<std::string, YamlScalar> read_yaml_keys(std::string_view text) {
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const std::unique_ptr<yaml_parser_t, decltype(&yaml_parser_delete)> owner(&parser,
                                                                            yaml_parser_delete);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                               text.size());

  std::map<std::string, YamlScalar> keys;
  std::optional<std::string> key;
  ByteCounter offset_of(text);
  for (int depth = 0;;) {
    yaml_event_t event;
    if (yaml_parser_parse(&parser, &event) == 0) {
      if (parser.problem == nullptr) throw std::bad_alloc();
      throw Error("the YAML is not sound: " + std::string(parser.problem),
                  parser.error == YAML_READER_ERROR ? Place::in(text, parser.problem_offset)
                                                    : place_of(parser.problem_mark));
    }
    const std::unique_ptr<yaml_event_t, decltype(&yaml_event_delete)> held(&event,
                                                                           yaml_event_delete);
    if (event.type == YAML_STREAM_END_EVENT || event.type == YAML_DOCUMENT_END_EVENT) return keys;
    if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) --depth;
    if (event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT) ++depth;
    if (depth > max_nesting)
      throw Error("the YAML nests deeper than the limit of 200", place_of(event.start_mark));
    if (depth != 1 || event.type != YAML_SCALAR_EVENT) {
      key.reset();
      continue;
    }
    std::string scalar(reinterpret_cast<const char*>(event.data.scalar.value),
                       event.data.scalar.length);
    if (key) {
      keys[*std::exchange(key, {})] = {std::move(scalar),
                                       {offset_of(event.start_mark), offset_of(event.end_mark)}};
    } else {
      key = std::move(scalar);
    }
  }
}

}  // namespace gridtune
