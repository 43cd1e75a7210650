// The files of a Godot project, as a scene refers to them.
#pragma once

#include "formats/godot/resource_text.hpp"
#include "formats/layered/artwork.hpp"

namespace gridtune::godot {

/// A resource or a node. Its properties are in the first of its sections that sets them.
struct Resource {
  struct Origin {
    const ResourceText* file;
    const Section* section;
  };
  /// A property's value, with the file that it is written in.
  struct Value {
    const ResourceText* file;
    std::string_view text;
  };

  std::vector<Origin> origins;

  [[nodiscard]] std::string type() const;
  [[nodiscard]] std::optional<Value> find(std::string_view key) const;
  /// Those whose keys begin with `prefix`, without it.
  [[nodiscard]] Values under(std::string_view prefix) const;

  // Each of these gives the default if the property is not set, and throws Error if it is unsound.
  [[nodiscard]] std::string word(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key, bool otherwise) const;
  [[nodiscard]] double number(std::string_view key, double otherwise = 0) const;
  [[nodiscard]] Pixel pair(std::string_view key, Pixel otherwise = {}) const;
  [[nodiscard]] Point whole_pair(std::string_view key, Point otherwise = {}) const;
  [[nodiscard]] Rgba colour(std::string_view key) const;
};

class Project {
 public:
  /// It is the one that a scene at `home` is in.
  Project(SharedFiles files, const std::filesystem::path& home);

  [[nodiscard]] const SharedFiles& files() const { return linked_.files(); }
  [[nodiscard]] const std::vector<FileVersion>& read_from() const { return linked_.versions(); }
  /// The folder of its project.godot, if there is one.
  [[nodiscard]] const std::optional<std::filesystem::path>& root() const { return root_; }

  /// The file that an `ext_resource` names.
  [[nodiscard]] std::filesystem::path path_of(const ResourceText& owner,
                                              const Section& external) const;
  /// That file. It lasts as long as the project. `what` names it in errors.
  [[nodiscard]] const ResourceText& open(const Resource::Value& reference, const std::string& what);
  /// The bytes of a scene that the level does not depend on; none if it cannot be read.
  [[nodiscard]] const std::string& peek(const std::filesystem::path& scene);
  /// What a `SubResource` or an `ExtResource` refers to.
  [[nodiscard]] Resource resource(const Resource::Value& reference, const std::string& what);

 private:
  LinkedFiles linked_;
  std::vector<std::filesystem::path> folders_;  ///< From the scene's own upwards.
  std::optional<std::filesystem::path> root_;
  std::map<std::filesystem::path, ResourceText> opened_;
  std::map<std::filesystem::path, std::string> peeked_;
};

}  // namespace gridtune::godot
