// How reading and writing report what went wrong.
#pragma once

#include <cerrno>
#include <string>
#include <system_error>

#include "gridtune/error.hpp"

namespace gridtune {

[[noreturn]] inline void throw_errno() { throw std::system_error(errno, std::generic_category()); }

/// Runs `action`, and turns any failure into an Error that names the file.
template <class Action>
auto naming_failure(const std::string& file, const std::string& failure, Action action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    throw Error(failure + ": " + error.code().message(), {file});
  } catch (const Error& error) {
    throw error.in_file(file);
  }
}

}  // namespace gridtune
