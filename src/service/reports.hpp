// Results as JSON.
#pragma once

#include <optional>
#include <string>

#include "gridtune/checkerboard.hpp"
#include "gridtune/error.hpp"
#include "gridtune/escape.hpp"
#include "gridtune/measure.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/tune.hpp"
#include "gridtune/what_if.hpp"

#include "service/check_rules.hpp"
#include "service/edit_job.hpp"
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
[[nodiscard]] JsonObject report(const Subject& subject, const EditOutcome& outcome);
[[nodiscard]] JsonObject report(const Subject& subject, const EscapeResult& result);
[[nodiscard]] JsonObject report(const Subject& subject, const CheckerboardResult& result);

void add_cells(JsonObject& json, const EscapeMap& map);
void add_flips(JsonObject& json, const WhatIf& found, Point origin);
void add_longest(JsonObject& json, const std::optional<LongestRoute>& longest, Point origin);
void add_route(JsonObject& json, const Level& level, Point origin);
/// From the starts.
void add_distances(JsonObject& json, const Level& level);
/// The selectors that a level offers, and the options that it seems to need.
void add_choices(JsonObject& json, const Outline& outline);

}  // namespace gridtune::service
