// Results as the fields of the classes in results.py.
#pragma once

#include <functional>

#include <nanobind/nanobind.h>

#include "gridtune/render.hpp"

namespace gridtune::python {

namespace nb = nanobind;

/// A picture that is made only if it is looked at. It holds copies of all that it shows.
struct Drawing {
  std::function<Picture()> make;
};

[[nodiscard]] nb::dict fields_of(const Level& level, const TuneResult& result, Drawing drawing);
[[nodiscard]] nb::dict fields_of(const Level& level, const EscapeResult& result, EscapeMap map,
                                 const EscapeOptions& options);
[[nodiscard]] nb::dict fields_of(std::vector<std::string> rows, const CheckerboardResult& result);

void bind_drawing(nb::module_& module);

}  // namespace gridtune::python
