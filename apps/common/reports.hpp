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

#include "common/check_rules.hpp"
#include "common/json_object.hpp"

namespace gridtune::app {

/// What a report is about.
struct Subject {
  std::string file;
  std::optional<std::string> level{};  ///< Nothing in a format that holds one level to a file.
  Point origin{};                      ///< Added to every cell, to give the editor's coordinates.
};

/// An object with `file` and `level`.
[[nodiscard]] JsonObject report(const Subject& subject);

[[nodiscard]] JsonObject report(const Subject& subject, const Error& error);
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

/// "1 wall" or "3 walls".
[[nodiscard]] std::string count_of(std::int64_t count, std::string_view noun);

}  // namespace gridtune::app
