#pragma once

#include <nanobind/nanobind.h>

namespace gridtune::python {

/// A Level, with all that can be asked of one.
void bind_board(nanobind::module_& module);
/// The file that one came from.
void bind_file(nanobind::module_& module);

}  // namespace gridtune::python
