#include "formats/tiled/element.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"

namespace gridtune::tiled {

const Attribute* Element::find(std::string_view name) const {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  return found == attributes.end() ? nullptr : &*found;
}

std::string Element::value(std::string_view name) const {
  const Attribute* const attribute = find(name);
  return attribute == nullptr ? "" : attribute->value;
}

bool Element::flag(std::string_view name, bool fallback) const {
  const std::string word = value(name);
  return fallback ? word != "0" && word != "false" : word == "1" || word == "true";
}

const Element* Element::child(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Element::tag);
  return found == children.end() ? nullptr : &*found;
}

File::File(SharedText text, std::filesystem::path path)
    : text_(std::move(text)),
      path_(std::move(path)),
      is_json_(trim(text_->view()).starts_with('{')) {
  try {
    root_ = is_json_ ? parse_json(text_->view()) : parse_xml(text_->view());
  } catch (const Error& error) {
    throw error.in_file(to_name(path_));
  }
}

Error File::error(const Element& element, std::string message) const {
  return Error(std::move(message), Place::in(text_->view(), element.span.begin))
      .in_file(to_name(path_));
}

template <class Number>
Number File::number(const Element& element, std::string_view name,
                    std::optional<Number> fallback) const {
  const Attribute* const attribute = element.find(name);
  if (attribute == nullptr && fallback) return *fallback;
  if (attribute == nullptr)
    throw error(element, "this " + element.tag + " has no " + std::string(name));
  if (const auto value = parse_number<Number>(trim(attribute->value))) return *value;
  throw error(element, "the " + std::string(name) + " of this " + element.tag + " is " +
                           in_quotes(attribute->value) +
                           ", which is not a number within the limits");
}

int File::integer(const Element& element, std::string_view name,
                  std::optional<int> fallback) const {
  return number(element, name, fallback);
}
std::uint32_t File::gid(const Element& element, std::string_view name) const {
  return number<std::uint32_t>(element, name, 0);
}
double File::real(const Element& element, std::string_view name, double fallback) const {
  return number<double>(element, name, fallback);
}

void File::set(const Element& element, std::string_view name, const std::string& number,
               Splices& splices) const {
  if (const Attribute* const attribute = element.find(name)) {
    splices.replace(attribute->span, number);
  } else if (is_json_) {
    splices.insert(element.opening, "\"" + std::string(name) + "\":" + number + ",");
  } else {
    splices.insert(element.opening, " " + std::string(name) + "=\"" + number + "\"");
  }
}

std::string File::escape(const std::string& text) const {
  if (is_json_) return json_escape(text);
  std::string escaped;
  for (const char c : text) {
    const bool special = std::string_view("&<>\"'\t\r\n").find(c) != std::string_view::npos;
    escaped += special ? "&#" + std::to_string(c) + ";" : std::string(1, c);
  }
  return escaped;
}

}  // namespace gridtune::tiled
