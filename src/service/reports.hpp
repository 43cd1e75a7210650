// Results as JSON.
#pragma once

#include <optional>
#include <string>

#include "gridtune/checkerboard.hpp"
#include "gridtune/error.hpp"
#include "gridtune/escape.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/tune.hpp"
#include "gridtune/what_if.hpp"

#include "service/check_rules.hpp"
#include "service/front_end.hpp"
#include "service/json_object.hpp"

namespace gridtune::service {

/// An object with `file` and `level`.
[[nodiscard]] JsonObject report(const Subject& subject);

[[nodiscard]] JsonObject report(const Subject& subject, const Error& error, const Wording& wording);
[[nodiscard]] JsonObject report(const Subject& subject, const Level& level,
                                const Inspection& found);
/// An inspection of a level whose walls are not chosen.
[[nodiscard]] JsonObject report(const Subject& subject, const Outline& outline);
[[nodiscard]] JsonObject report(const Subject& subject, std::span<const Failure> failures);
[[nodiscard]] JsonObject report(const Subject& subject, const TuneResult& result);
[[nodiscard]] JsonObject report(const Subject& subject, const EscapeResult& result);
[[nodiscard]] JsonObject report(const Subject& subject, const CheckerboardResult& result);

void add_cells(JsonObject& json, const EscapeMap& map);
void add_flips(JsonObject& json, const WhatIf& found, Point origin);
[[nodiscard]] std::vector<JsonObject> offer_list(std::span<const Offer> offers);

}  // namespace gridtune::service
