#include "cli/edits.hpp"

#include <fmt/core.h>

namespace gridtune::app {

void print_edits(std::span<const Edit> edits, Point origin, std::FILE* stream) {
  constexpr std::size_t most_listed = 40;
  for (const auto [cell, to] : edits.first(std::min(edits.size(), most_listed))) {
    print_line(fmt::format("  {} the wall at {}", to == Tile::wall ? "add" : "remove",
                           to_string(cell + origin)),
               stream);
  }
  if (edits.size() > most_listed) {
    print_line(fmt::format("  and {} more; --json lists them all", edits.size() - most_listed),
               stream);
  }
}

}  // namespace gridtune::app
