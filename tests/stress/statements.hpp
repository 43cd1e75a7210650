// The contests' statements, read literally.
#pragma once

#include "support/naive.hpp"
#include "support/testing.hpp"

namespace gridtune::test {

struct StatedCase {
  Rows rows;  ///< A person is S and a fire is *, in every dialect.
  int target = 0;
};

/// Fails the test where the input breaks a limit, a rule or the layout.
std::vector<StatedCase> read_as_stated(std::string_view problem, const std::string& input);

std::optional<int> naive_escape(const Rows& rows, bool wins_ties = false);
bool naive_board(const Rows& rows);
std::string naive_answer(std::string_view problem, const std::vector<StatedCase>& cases);

}  // namespace gridtune::test
