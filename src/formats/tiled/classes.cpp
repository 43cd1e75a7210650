#include "formats/tiled/classes.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"

namespace gridtune::tiled {
namespace {

namespace fs = std::filesystem;

/// Classes within classes multiply, so a small project could describe billions of members. Real
/// ones have dozens.
constexpr std::size_t most_properties = 10'000;

/// The projects in the nearest folder that has any.
std::vector<fs::path> find_projects(const Files& files, const fs::path& map) {
  for (const fs::path& folder : folders_above(files, map)) {
    if (std::vector<fs::path> found = files.list(folder, ".tiled-project"); !found.empty())
      return found;
  }
  return {};
}

std::string text_of(const Element& property) {
  if (property.find("value") != nullptr) return property.value("value");
  std::string items;
  for (const Element& item : property.children) {
    if (item.tag == "item") items += (items.empty() ? "" : ",") + text_of(item);
  }
  return items.empty() ? property.text : items;
}

}  // namespace

std::string class_of(const Element& element) {
  const std::string type = element.value("type");
  return type.empty() ? element.value("class") : type;
}

Properties overlaid(Properties base, const Properties& top) {
  for (const auto& [name, value] : top) {
    // The members sort together, since '/' follows '.'.
    base.erase(base.lower_bound(name + '.'), base.lower_bound(name + '/'));
    base[name] = value;
  }
  return base;
}

Classes::Classes(const fs::path& map, LinkedFiles& linked, Notes& notes) {
  const std::vector<fs::path> projects = find_projects(*linked.files(), map);
  if (projects.empty()) return;
  const std::string name = to_name(projects.front());
  try {
    const Text text(linked.read(projects.front(), "project"));
    const JsonTree tree(text.view());
    define(tree.root());
    project_ = projects.front();
    if (projects.size() > 1 && !members_.empty())
      notes.emplace_back("taking classes from " + name + ", the first of several projects there");
  } catch (const Error& error) {
    *this = {};
    fault_ = error.in_file(name);
    notes.emplace_back(std::string("reading without the project's classes: ") + fault_->what());
  }
}

std::optional<fs::path> Classes::left_behind(const Files& files, const fs::path& map) const {
  if (members_.empty()) return std::nullopt;
  const std::vector<fs::path> projects = find_projects(files, map);
  return projects.empty() || projects.front() != project_ ? std::optional(project_) : std::nullopt;
}

void Classes::define(const Json& project) {
  for (const Json& type : project.list("propertyTypes")) {
    if (const std::optional<Json> members = type.find("members"))
      members_[type.at("name").text()] = convert_properties(*members);
  }
  for (const auto& [name, members] : members_) flatten(typed(&members), "", 0, defaults_[name]);
}

Properties Classes::defaults(const std::string& name) const {
  const auto found = defaults_.find(name);
  return found == defaults_.end() ? Properties{} : found->second;
}

Properties Classes::own_properties(const Element& owner) const {
  Properties properties;
  flatten(typed(owner.child("properties")), "", 0, properties);
  return properties;
}

std::vector<Classes::Typed> Classes::members_of(const std::string& class_name) const {
  const auto found = members_.find(class_name);
  return typed(found == members_.end() ? nullptr : &found->second);
}

std::vector<Classes::Typed> Classes::typed(const Element* properties,
                                           const std::string& class_name) const {
  if (properties == nullptr) return {};
  const std::vector<Typed> declared =
      class_name.empty() ? std::vector<Typed>{} : members_of(class_name);
  std::vector<Typed> found;
  for (const Element& property : properties->children) {
    const auto member = std::ranges::find(declared, property.value("name"), [](const Typed& each) {
      return each.element->value("name");
    });
    const bool says_itself = property.find("type") != nullptr || member == declared.end();
    const Element& source = says_itself ? property : *member->element;
    found.push_back({&property, source.value("type"), source.value("propertytype")});
  }
  return found;
}

void Classes::flatten(const std::vector<Typed>& properties, const std::string& prefix, int depth,
                      Properties& into) const {
  if (depth > max_nesting) throw Error("a class contains itself");
  for (const auto& [element, type, class_name] : properties) {
    if (depth > 0 && into.size() > most_properties)
      throw Error("classes give one thing more than 10,000 properties");
    const std::string name = prefix + element->value("name");
    into[name] = text_of(*element);
    flatten(members_of(class_name), name + '.', depth + 1, into);
    flatten(typed(element->child("properties"), class_name), name + '.', depth + 1, into);
  }
}

void Classes::for_each_value(const Element& properties, std::string_view type,
                             const VisitValue& visit) const {
  visit_values(typed(&properties), type, visit);
}

void Classes::visit_values(const std::vector<Typed>& properties, std::string_view type,
                           const VisitValue& visit) const {
  for (const Typed& property : properties) {
    const Attribute* const value = property.element->find("value");
    if (value != nullptr && property.type == type) visit(*value);
    const Element* const members = property.element->child("properties");
    // Without members, any children are the items of a list.
    visit_values(members != nullptr ? typed(members, property.class_name) : typed(property.element),
                 type, visit);
  }
}

}  // namespace gridtune::tiled
