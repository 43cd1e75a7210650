#include "talk.hpp"

#include <algorithm>

#include "gridtune/error.hpp"

#include "base/strings.hpp"

namespace gridtune::python {
namespace {

std::string with_each(char from, char to, std::string text) {
  std::ranges::replace(text, from, to);
  return text;
}

}  // namespace

std::string as_keyword(const Suggestion& suggestion) {
  const std::string name = with_each('-', '_', suggestion.option);
  const service::Setting* const setting = service::find_setting(suggestion.option);
  const bool is_flag = name == "no_config" ||
                       (setting != nullptr && setting->takes == service::Setting::Takes::nothing);
  if (suggestion.value.empty()) return is_flag ? name + "=True" : name;
  if (parse_number<int>(suggestion.value)) return name + "=" + suggestion.value;
  // A string is written as in TOML.
  return name + "=" + as_setting({"", suggestion.value}).substr(std::string_view(" = ").size());
}

nb::str text_of(std::string_view text) {
  PyObject* const decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "backslashreplace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

std::vector<service::Assignment> assignments_of(const service::SettingValues& options) {
  std::vector<service::Assignment> assignments;
  for (const auto& [keyword, values] : options) {
    const std::string name = with_each('_', '-', keyword);
    if (service::find_setting(name) == nullptr)
      throw Error("there is no option " + in_quotes(keyword));
    try {
      assignments.push_back(service::checked_assignment(name, values));
    } catch (const Error& error) {
      // The message begins with the name.
      throw Error(keyword + error.message().substr(name.size()));
    }
  }
  return assignments;
}

service::Settings with_options(service::Settings settings, const service::SettingValues& options) {
  service::apply(assignments_of(options), settings);
  return settings;
}

void bind_error(nb::module_& module) {
  PyObject* const type = PyErr_NewExceptionWithDoc(
      "gridtune.Error", "Bad input. The message names the place and the cause.", PyExc_ValueError,
      nullptr);
  module.attr("Error") = nb::handle(type);
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* python_type) {
        try {
          std::rethrow_exception(thrown);
        } catch (const Error& error) {
          const Error worded(error.cause().text(as_keyword), error.place());
          PyErr_SetObject(static_cast<PyObject*>(python_type), text_of(worded.what()).ptr());
        }
      },
      type);
}

void Interrupts::operator()() {
  if (Clock::now() < next_) return;
  const nb::gil_scoped_acquire acquired;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  next_ = Clock::now() + between_checks;
}

}  // namespace gridtune::python
