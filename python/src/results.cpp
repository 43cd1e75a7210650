#include "results.hpp"

#include <limits>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "arrays.hpp"
#include "talk.hpp"

namespace gridtune::python {
namespace {

nb::dict solution_of(const Level& level, std::span<const Edit> edits, std::optional<int> length,
                     std::optional<int> longest) {
  nb::dict fields;
  fields["walls"] = walls_of(with_edits(level, edits));
  fields["edits"] = cells_of(edits);
  fields["length"] = length;
  fields["longest"] = longest;
  return fields;
}

nb::object minutes_of(std::optional<std::int64_t> minutes) {
  return minutes == unbounded ? nb::float_(std::numeric_limits<double>::infinity())
                              : nb::cast(minutes);
}

nb::tuple race_of(const Race& race) {
  return nb::make_tuple(nb::make_tuple(race.cell.y, race.cell.x), race.player,
                        minutes_of(race.fire));
}

}  // namespace

nb::dict fields_of(const Level& level, const TuneResult& result, Drawing drawing) {
  nb::list alternatives;
  for (const Solution& other : result.alternatives) {
    alternatives.append(solution_of(level, other.edits,
                                    result.length ? std::optional(other.length) : std::nullopt,
                                    other.longest));
  }
  nb::dict fields = solution_of(level, result.edits, result.length, result.longest);
  fields["status"] = to_string(result.status);
  fields["length_before"] = result.length_before;
  fields["longest_before"] = result.longest_before;
  fields["edit_kinds"] = to_string(result.edit_kinds);
  fields["lower_bound"] = result.lower_bound;
  fields["optimal"] = result.optimal;
  fields["reason"] = result.reason.empty() ? nb::none() : text_of(result.reason);
  fields["nearest"] = result.nearest;
  fields["alternatives"] = alternatives;
  fields["stopped_early"] = result.cancelled;
  fields["summary"] = text_of(describe(result, as_keyword));
  fields["mixed_edits"] = result.mixed_edits;
  fields["drawing"] = std::move(drawing);
  return fields;
}

nb::dict fields_of(const Level& level, const EscapeResult& result, EscapeMap map,
                   const EscapeOptions& options) {
  nb::list lost_exits;
  for (const Race& race : result.lost_exits) lost_exits.append(race_of(race));
  nb::dict fields;
  fields["escapes"] = result.escapes;
  fields["time"] = result.time;
  fields["route"] = array_of(result.route);
  fields["max_wait"] = minutes_of(result.max_wait);
  fields["closest_call"] = result.closest_call ? race_of(*result.closest_call) : nb::none();
  fields["floor_cells"] = result.floor_cells;
  fields["doomed_cells"] = result.doomed_cells;
  fields["lost_exits"] = lost_exits;
  fields["fire_arrives"] = array_of(std::move(map.fire_arrives));
  fields["latest_departure"] = array_of(std::move(map.latest_departure));
  fields["summary"] = describe(result);
  fields["drawing"] = Drawing{[=] { return Picture(level, result, escape_map(level, options)); }};
  return fields;
}

nb::dict fields_of(std::vector<std::string> rows, const CheckerboardResult& result) {
  nb::dict fields;
  fields["possible"] = result.possible;
  fields["rows"] = result.possible ? nb::cast(result.rows) : nb::none();
  fields["clash"] = result.clash ? nb::cast(array_of(*result.clash)) : nb::none();
  fields["repaints"] = array_of(result.repaints);
  fields["drawing"] = Drawing{[given = std::move(rows), result] {
    return Picture(std::vector<std::string_view>(given.begin(), given.end()), result);
  }};
  return fields;
}

void bind_drawing(nb::module_& module) {
  nb::class_<Drawing>(module, "Drawing").def("png", [](const Drawing& drawing) {
    const std::string bytes = without_gil([&] { return drawing.make().png(); });
    return nb::bytes(bytes.data(), bytes.size());
  });
}

}  // namespace gridtune::python
