// The formats whose cells are rooms, with thin walls between them.
#pragma once

#include "formats/source.hpp"

namespace gridtune {

class RoomSource : public Source {
 public:
  [[nodiscard]] Frame frame(std::span<const Selector> /*walls*/) const override {
    return {walls_.width() / 2, walls_.height() / 2};
  }
  [[nodiscard]] std::optional<Level> own_level(const ReadOptions& options,
                                               Notes& notes) const override;
  [[nodiscard]] std::string own_walls() const override {
    return "between the rooms and round them";
  }
  /// If the outer wall has just two openings, the start and the finish are the rooms at those.
  [[nodiscard]] Candidates candidates(Role role) const override;
  [[nodiscard]] Rewrite rewrite(const WriteRequest& request) const override;

 protected:
  using Source::Source;

  /// Those of the lattice: the closed slots, and any solid rooms.
  [[nodiscard]] const Mask& walls() const { return walls_; }
  void set_walls(Mask walls) { walls_ = std::move(walls); }

  /// Each edit is of a thin wall.
  [[nodiscard]] virtual std::string write(std::span<const Edit> edits) const = 0;

 private:
  Mask walls_;
};

}  // namespace gridtune
