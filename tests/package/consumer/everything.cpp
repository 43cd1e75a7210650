#include <iostream>

#include <gridtune/document.hpp>
#include <gridtune/files.hpp>
#include <gridtune/render.hpp>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const gridtune::Document document(gridtune::read_file(argv[1]), argv[1]);
  std::cout << (gridtune::draw_terminal(document.level(), {}).empty() ? "empty" : "drawn");
}
