// What a level of layers says of movement in its own properties and shapes.
#pragma once

#include "formats/layered/parts.hpp"

namespace gridtune {

// As for the functions of Source that have the same names.

[[nodiscard]] bool model_has_property(const Model& model, const std::string& name);
[[nodiscard]] SideLists side_lists_in(const Model& model, std::span<const std::string> properties,
                                      const Frame& frame);
[[nodiscard]] std::optional<Fences> fences_in(const Model& model, const Parts& parts,
                                              const Frame& frame);
[[nodiscard]] std::vector<Reference> references_in(const Model& model, const std::string& property,
                                                   Role owner, const Frame& frame);

}  // namespace gridtune
