// gridtune._core: the service, for the package's own use. _core.pyi gives its signatures.
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "gridtune/version.hpp"

#include "bindings.hpp"
#include "results.hpp"
#include "talk.hpp"

namespace gridtune::python {
namespace {

nb::dict complete_board(const std::string& text) {
  const std::vector<std::string_view> rows = without_gil([&] { return parse_board(text); });
  return fields_of({rows.begin(), rows.end()},
                   without_gil([&] { return complete_checkerboard(rows); }));
}

void bind(nb::module_& module) {
  // A result that is still held when Python ends is no leak.
  nb::set_leak_warnings(false);
  module.attr("version") = version();
  module.attr("max_cells") = max_cells;
  module.attr("max_cost") = Movement::max_cost;
  module.attr("unbounded") = unbounded;
  bind_error(module);
  bind_drawing(module);
  bind_board(module);
  bind_file(module);
  module.def("checkerboard", complete_board);
}

}  // namespace
}  // namespace gridtune::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): nanobind declares it so.
NB_MODULE(_core, module) { gridtune::python::bind(module); }
