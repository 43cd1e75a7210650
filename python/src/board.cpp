// The package sets a board up and from then on only reads it, so searches need no lock.
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "gridtune/error.hpp"
#include "gridtune/search.hpp"

#include "arrays.hpp"
#include "bindings.hpp"
#include "formats/movement_options.hpp"
#include "results.hpp"
#include "search/longest.hpp"
#include "service/measure_job.hpp"
#include "talk.hpp"

namespace gridtune::python {
namespace {

using service::SettingValues;
using Pairs = std::vector<std::pair<GivenCells, GivenCells>>;
using Sides = std::vector<std::pair<std::string, GivenCells>>;

void make_board(Level* board, const Given<bool, -1, -1>& walls) {
  checked_area(static_cast<std::int64_t>(walls.shape(1)),
               static_cast<std::int64_t>(walls.shape(0)));
  new (board)
      Level(static_cast<int>(walls.shape(1)), static_cast<int>(walls.shape(0)), bytes_of(walls));
}

std::vector<Movement::Border> borders_of(const Sides& given) {
  std::vector<Movement::Border> borders;
  for (const auto& [list, cells] : given) {
    const SideSet sides = parse_sides(list).value_or(SideSet{});
    if (sides.none()) throw Error(why_not_sides(list));
    for (const Point cell : points_of(cells)) {
      for (std::size_t side = 0; side < sides.size(); ++side) {
        if (sides[side]) borders.push_back({cell, static_cast<Movement::Side>(side)});
      }
    }
  }
  return borders;
}

void set_movement(Level& board, const SettingValues& options,
                  const std::vector<std::pair<int, GivenCells>>& cost, const Sides& no_entry,
                  const Sides& no_exit, const Sides& fence, const Pairs& link, const Pairs& key,
                  const std::vector<GivenCells>& via) {
  const MovementOptions steps = with_options({}, options).read.movement;
  Movement movement{steps.diagonals, steps.straight_cost, steps.diagonal_cost};
  for (const auto& [factor, cells] : cost) movement.terrain.push_back({factor, points_of(cells)});
  movement.no_entry = borders_of(no_entry);
  movement.no_exit = borders_of(no_exit);
  movement.fences = borders_of(fence);
  for (const auto& [from, to] : link)
    movement.links.push_back(Movement::Link{points_of(from), points_of(to)});
  for (const auto& [cells, doors] : key)
    movement.keys.push_back(Movement::Key{points_of(cells), points_of(doors)});
  std::ranges::transform(via, std::back_inserter(movement.waypoints), points_of);
  board.set_movement(std::move(movement));
  std::ignore = Router(board).starts_at(board.starts());
}

Level with_locks(Level board, const GivenCells& cells) {
  if (board.has_thin_walls())
    throw Error("thin walls are locked by their rooms; give " + Message::suggesting("lock") +
                " to load");
  for (const Point cell : points_of(cells)) board.set_locked(cell);
  return board;
}

Drawing longest_drawing(const Level& board) {
  return {[board] {
    const std::optional<LongestRoute> longest = longest_route(board, Interrupts());
    return longest ? Picture(board, *longest) : Picture(board, inspect(board));
  }};
}

nb::tuple measure_board(const Level& board) {
  const Measures found = without_gil([&] { return measure(board, Interrupts()); });
  return nb::make_tuple(found.regions, found.longest, longest_drawing(board));
}

Array<std::int32_t> measure_batch(const Level& like, const Given<bool, -1, -1, -1>& walls,
                                  std::size_t threads) {
  return array_of_pairs(without_gil([&] {
    std::vector<std::int32_t> numbers;
    for (const auto [regions, longest] :
         service::measure_boards(like, bytes_of(walls), threads, Interrupts()))
      numbers.insert(numbers.end(), {regions, longest});
    return numbers;
  }));
}

Array<std::int32_t> longest_cells(const Level& board) {
  return array_of(without_gil([&] {
    const std::optional<LongestRoute> longest = longest_route(board, Interrupts());
    return longest ? cells_of(*longest, board) : std::vector<Point>{};
  }));
}

nb::dict tune_board(const Level& board, const SettingValues& options,
                    std::optional<double> time_limit) {
  const TuneResult result = without_gil([&] {
    return service::tune_board(board, with_options({}, options),
                               service::with_time_limit(Interrupts(), time_limit), as_keyword);
  });
  return fields_of(board, result, {[board, result] { return Picture(board, result); }});
}

nb::dict escape_board(const Level& board, const SettingValues& options) {
  const EscapeOptions rules = with_options({}, options).escape;
  const EscapeResult result = without_gil([&] { return escape(board, rules); });
  return fields_of(board, result, without_gil([&] { return escape_map(board, rules); }), rules);
}

}  // namespace

void bind_board(nb::module_& module) {
  nb::class_<Level>(module, "Board")
      .def("__init__", make_board)
      .def("set_starts",
           [](Level& board, const GivenCells& cells) { board.set_starts(points_of(cells)); })
      .def("set_finishes",
           [](Level& board, const GivenCells& cells) { board.set_finishes(points_of(cells)); })
      .def("set_fires",
           [](Level& board, const GivenCells& cells) { board.set_fires(points_of(cells)); })
      .def("set_movement", set_movement)
      .def("with_locks", with_locks)
      .def("walls", walls_of)
      .def("starts", [](const Level& board) { return markers_of(board, board.starts()); })
      .def("finishes", [](const Level& board) { return markers_of(board, board.finishes()); })
      .def("fires", [](const Level& board) { return markers_of(board, board.fires()); })
      .def("distances",
           [](const Level& board) {
             return array_of(
                 without_gil([&] { return Search().distances(board, board.starts()).to_grid(); }));
           })
      .def("length", route_length_64, nb::call_guard<nb::gil_scoped_release>())
      .def("route",
           [](const Level& board) {
             return array_of(without_gil([&] { return shortest_route(board); }));
           })
      .def("longest_route", longest_cells)
      .def("measure", measure_board)
      .def("measure_batch", measure_batch)
      .def("tune", tune_board, nb::arg("options"), nb::arg("time_limit").none())
      .def("escape", escape_board);
}

}  // namespace gridtune::python
