// Tiled's custom properties, and the classes in a project file that give them defaults and types.
#pragma once

#include "formats/layered/model.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {

/// An element's class, which versions other than 1.9 call its type.
[[nodiscard]] std::string class_of(const Element& element);

/// `base` with the properties that `top` sets. A class value is replaced whole.
[[nodiscard]] Properties overlaid(Properties base, const Properties& top);

class Classes {
 public:
  /// With no project.
  Classes() = default;
  /// Those of the project beside `map` or in a folder above it, if there is one. Most maps can be
  /// read without, so a project that is not sound gives no classes and a `fault`.
  Classes(const std::filesystem::path& map, LinkedFiles& linked, Notes& notes);

  /// The project that these come from, if it has any classes and a map at `map` would not find it.
  [[nodiscard]] std::optional<std::filesystem::path> left_behind(
      const Files& files, const std::filesystem::path& map) const;
  [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

  /// What a tile, layer or object of this class has unless it says otherwise.
  [[nodiscard]] Properties defaults(const std::string& name) const;
  /// The properties that an element sets itself.
  [[nodiscard]] Properties own_properties(const Element& owner) const;

  /// Visits the values of one type, such as "file", in a `properties` element, however deep in
  /// classes and lists they lie.
  using VisitValue = std::function<void(const Attribute&)>;
  void for_each_value(const Element& properties, std::string_view type,
                      const VisitValue& visit) const;

 private:
  /// A property with what its class declares of it, which JSON leaves out of a map.
  struct Typed {
    const Element* element;
    std::string type;
    std::string class_name;
  };

  void define(const Json& project);
  [[nodiscard]] std::vector<Typed> typed(const Element* properties,
                                         const std::string& class_name = "") const;
  [[nodiscard]] std::vector<Typed> members_of(const std::string& class_name) const;
  void flatten(const std::vector<Typed>& properties, const std::string& prefix, int depth,
               Properties& into) const;
  void visit_values(const std::vector<Typed>& properties, std::string_view type,
                    const VisitValue& visit) const;

  std::map<std::string, Element> members_;  ///< Of each class, as a `properties` element.
  std::map<std::string, Properties> defaults_;
  std::filesystem::path project_;
  std::optional<Error> fault_;
};

}  // namespace gridtune::tiled
