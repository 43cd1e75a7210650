// How the service and Python speak to one another: options, messages, errors and Ctrl-C.
#pragma once

#include <chrono>

#include <nanobind/nanobind.h>

#include "service/settings.hpp"
#include "service/tune_job.hpp"

namespace gridtune::python {

namespace nb = nanobind;

/// Python's wording of an option, such as `free_edge=True`.
[[nodiscard]] std::string as_keyword(const Suggestion& suggestion);
/// Bytes that are not UTF-8, which a file may hold, are shown as escapes.
[[nodiscard]] nb::str text_of(std::string_view text);

/// `options` are by keyword, with their values as gridtune.toml has them.
[[nodiscard]] std::vector<service::Assignment> assignments_of(
    const service::SettingValues& options);
[[nodiscard]] service::Settings with_options(service::Settings settings,
                                             const service::SettingValues& options);

/// Adds the class `Error`, which every Error becomes.
void bind_error(nb::module_& module);

/// Runs `action` and lets other threads run meanwhile.
auto without_gil(const auto& action) {
  const nb::gil_scoped_release released;
  return action();
}

/// Is called often while the GIL is released. Now and then it runs Python's signal handlers, and
/// throws what they raise, such as KeyboardInterrupt.
class Interrupts {
 public:
  void operator()();
  void operator()(std::int64_t /*cells*/) { (*this)(); }
  bool operator()(const TuneProgress& /*progress*/) {
    (*this)();
    return true;
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// Feels immediate, and is ten times as long as a busy thread may keep the GIL from it.
  static constexpr std::chrono::milliseconds between_checks{50};

  Clock::time_point next_ = Clock::now() + between_checks;
};

}  // namespace gridtune::python
