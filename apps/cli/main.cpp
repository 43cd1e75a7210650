#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace gridtune::app;
  const int exit = run_program([&] {
    const Arguments arguments = parse_arguments(command_line(argc, argv));
    if (!arguments.command) return arguments.is_misuse ? Exit::bad_input : Exit::yes;
    const auto dispatch = [&]<class Parsed>(const Parsed& command) -> Exit {
      if constexpr (std::is_same_v<Parsed, StudioCommand>) {
        // It is a program of its own, so that no other command pays for loading its web server.
        hand_over(argv[0], "gridtune-studio", command.words);
      } else {
        return run(command, arguments.input);
      }
    };
    return std::visit(dispatch, *arguments.command);
  });
  if (argc == 1) let_the_user_read();
  return exit;
}
