// All that the programs ask of the operating system, which posix.cpp and windows.cpp each answer.
#pragma once

#include <cstdio>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/grid.hpp"

namespace gridtune::app {

/// What follows the program's name, as UTF-8.
[[nodiscard]] std::vector<std::string> command_line(int argc, char** argv);
/// The files that one word of it stands for. A POSIX shell has expanded wildcards already; on
/// Windows this does, and throws Error if they match nothing.
[[nodiscard]] std::vector<std::string> files_named(const std::string& word);

/// Makes the standard streams pass bytes as they are, and a terminal understand colours.
void prepare_streams();
/// Returns whether all was written. A terminal shows the bytes as UTF-8.
[[nodiscard]] bool write_to(std::FILE* stream, std::string_view bytes);

[[nodiscard]] bool is_terminal(std::FILE* stream);

enum class Colours : std::uint8_t { none, some, all };
/// What the system says of a terminal; the environment may say otherwise.
[[nodiscard]] Colours colours_of(std::FILE* terminal);
/// The columns and rows of the one on standard output.
[[nodiscard]] std::optional<Point> terminal_size();
/// Whether the terminal will close with the program, as after a double click on Windows.
[[nodiscard]] bool has_own_terminal();

/// Ends this program as the one called `name` beside it does. `self` is this one's `argv[0]`.
[[noreturn]] void hand_over(const std::string& self, const std::string& name,
                            std::span<const std::string> words);
/// `address` has only digits, letters and :/. in it. Returns whether a browser may have started.
[[nodiscard]] bool open_browser(const std::string& address);

}  // namespace gridtune::app
