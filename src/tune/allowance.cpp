#include "tune/allowance.hpp"

#include <algorithm>

namespace gridtune {
namespace {

// The work for one search, in cells. A fixed part, a fraction of a second, lets small levels be
// searched thoroughly; barriers need more of it than tunnels, as each is measured on its own.
constexpr std::int64_t fixed_work_to_add = 80'000'000;
constexpr std::int64_t fixed_work_to_remove = 24'000'000;
/// A generator repairs boards by the thousand, so with no length the fixed part goes by the pairs
/// of cells. A 14x14 board gets some milliseconds, and a level of 45x45 gets it all.
constexpr std::int64_t board_work_per_pair = 24;
/// But on a toy board, with few cells to flip, a proof is worth a second or two.
constexpr int largest_toy_board = 8 * 8;
constexpr int most_cells_to_exhaust = 32;
constexpr std::int64_t work_to_exhaust = 400'000'000;
// The rest pays for some hundreds of searches of the map. Past about a million cells it tapers to
// some tens, so that the largest maps still finish.
constexpr std::int64_t work_per_cell = 600;
constexpr std::int64_t work_before_taper = 500'000'000;
constexpr std::int64_t tapered_work_per_cell = 50;
/// Centuries of work, and far enough below 2^63 that no sum of budgets overflows.
constexpr double most_work = 1e17;

// How that work is shared out, as divisors. A brief first search gives the prover a count to aim
// at, and the last search gets its share even if the proof ran over.
constexpr int first_search_share = 16;
constexpr int proof_share = 4;
constexpr int last_search_share = 2;
constexpr int trim_share = 8;
/// With nothing to show yet, it is worth doing this many times the work.
constexpr int overtime = 4;

std::int64_t scaled(std::int64_t work, double effort) {
  return static_cast<std::int64_t>(std::min(static_cast<double>(work) * effort, most_work));
}

std::int64_t work_for(const Draft& draft, double effort) {
  const std::int64_t cells = draft.router().states();
  std::int64_t fixed = draft.adds() ? fixed_work_to_add : fixed_work_to_remove;
  if (!draft.targets().length) fixed = std::min(fixed, board_work_per_pair * cells * cells);
  const std::int64_t work =
      fixed + std::min(work_per_cell * cells, work_before_taper + tapered_work_per_cell * cells);
  return scaled(work, effort);
}

bool is_worth_exhausting(const EditableCells& editable, const Target& target) {
  return !target.length &&
         editable.addable.width() * editable.addable.height() <= largest_toy_board &&
         editable.removable.count() + editable.addable.count() <= most_cells_to_exhaust;
}

}  // namespace

Allowance allowance_for(const Draft& draft, const EditableCells& editable, double effort) {
  const std::int64_t whole = work_for(draft, effort);
  return {.whole = whole,
          .overtime = overtime * whole,
          .first_search = whole / first_search_share,
          .proof = is_worth_exhausting(editable, draft.targets()) ? scaled(work_to_exhaust, effort)
                                                                  : whole / proof_share,
          .last_search = whole / last_search_share,
          .trim = whole / trim_share};
}

}  // namespace gridtune
