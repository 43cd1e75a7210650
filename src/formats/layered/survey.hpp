// What a level of layers holds, and which parts have obvious roles.
#pragma once

#include "formats/layered/parts.hpp"

namespace gridtune {

[[nodiscard]] std::vector<Offer> list_offers(const Model& model);
[[nodiscard]] Source::Candidates find_candidates(const Model& model, Role role);

}  // namespace gridtune
