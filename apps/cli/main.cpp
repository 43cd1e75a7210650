#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace gridtune::app;
  return run_program([&] {
    const Arguments arguments = parse_arguments({argv + 1, argv + argc});
    if (!arguments.command) return arguments.is_misuse ? Exit::bad_input : Exit::yes;
    const auto dispatch = [&]<class Parsed>(const Parsed& command) -> Exit {
      if constexpr (std::is_same_v<Parsed, StudioCommand>) {
        start_studio(command, argv[0]);
      } else {
        return run(command, arguments.input);
      }
    };
    return std::visit(dispatch, *arguments.command);
  });
}
