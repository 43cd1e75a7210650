#include <iostream>

#include <gridtune/search.hpp>
#include <gridtune/text.hpp>

int main() { std::cout << gridtune::route_length(gridtune::parse_level("S#F\n...")).value_or(-1); }
