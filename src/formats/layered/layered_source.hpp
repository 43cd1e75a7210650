// The part of a Source that all the editors share. Each adds the reading and writing of its syntax.
#pragma once

#include "formats/layered/artwork.hpp"
#include "formats/layered/plan.hpp"

namespace gridtune {

class LayeredSource : public Source {
 public:
  using Source::Source;

  [[nodiscard]] const LayeredSource* layered() const override { return this; }
  [[nodiscard]] virtual const Model& model() const = 0;
  /// What the editor shows. Its images are named, and not read.
  [[nodiscard]] virtual Artwork artwork() const = 0;
  /// Whether the editor's own rules would draw a cell otherwise, if it alone had another value.
  [[nodiscard]] virtual bool redraws(std::size_t /*layer*/, Point /*cell*/,
                                     TileValue /*value*/) const {
    return false;
  }

  [[nodiscard]] Frame frame(std::span<const Selector> walls) const override;
  [[nodiscard]] std::optional<Level> own_level(const ReadOptions& /*options*/,
                                               Notes& /*notes*/) const override {
    return std::nullopt;
  }
  [[nodiscard]] std::optional<Mask> select(const Selector& selector, Role role, const Walls& walls,
                                           Notes& notes) const override;
  [[nodiscard]] std::vector<Offer> offers() const override;
  [[nodiscard]] Candidates candidates(Role role) const override;
  [[nodiscard]] std::vector<Hint> hints() const override;
  [[nodiscard]] std::vector<NamedPlace> objects_named(const Selector& selector, const Walls& walls,
                                                      Notes& notes) const override;
  [[nodiscard]] bool has_property(const std::string& name) const override;
  [[nodiscard]] SideLists side_lists(std::span<const std::string> properties,
                                     const Frame& frame) const override;
  [[nodiscard]] std::optional<Fences> fences(const Selector& selector,
                                             const Frame& frame) const override;
  [[nodiscard]] std::vector<Reference> references(const std::string& property, Role owner,
                                                  const Frame& frame) const override;
  void for_each_occupant(const Walls& walls,
                         const std::function<void(const Occupant&)>& visit) const override;
  [[nodiscard]] Mask fixed_walls(const Walls& walls, Notes& notes) const override;
  [[nodiscard]] Rewrite rewrite(const WriteRequest& request) const override;

 protected:
  /// May add to the plan's warnings.
  [[nodiscard]] virtual std::string write(Plan& plan,
                                          const std::filesystem::path& destination) const = 0;
};

/// The values of a list such as "1,2,3", of which there must be `count`. `what` names it in errors.
[[nodiscard]] std::vector<TileValue> read_values(std::string_view text, Span list,
                                                 std::size_t count, const std::string& what);

/// Replaces values of such a list, by their index in it.
void write_values(std::string_view text, Span list, const std::map<std::size_t, TileValue>& values,
                  Splices& splices);

/// The error for a layer that does not have as many cells as it says.
[[nodiscard]] std::string wrong_count(const std::string& what, std::size_t found,
                                      std::size_t expected);

}  // namespace gridtune
