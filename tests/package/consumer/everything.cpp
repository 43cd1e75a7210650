#include <iostream>

#include <gridtune/document.hpp>
#include <gridtune/render.hpp>
#include <gridtune/repaint.hpp>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const gridtune::Document document = gridtune::LevelFile(argv[1]).load();
  if (gridtune::Repainter(document).rewrite({}).bytes.empty()) return 1;
  std::cout
      << (gridtune::Picture(document.level(), gridtune::inspect(document.level())).gif().empty()
              ? "empty"
              : "drawn");
}
