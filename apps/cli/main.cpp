#include <cstdio>
#include <new>

#include "cli/arguments.hpp"
#include "cli/console.hpp"

int main(int argc, char** argv) {
  using namespace gridtune::app;
  prepare_console();
  try {
    const Exit exit = run_command_line(argc, argv);
    finish_output();
    return static_cast<int>(exit);
  } catch (const gridtune::Error& error) {
    print_error(error);
  } catch (const std::bad_alloc&) {
    print("gridtune: out of memory\n", stderr);
  } catch (const std::exception& error) {
    print_error(gridtune::Error(std::string("internal error: ") + error.what()));
  }
  return static_cast<int>(Exit::bad_input);
}
