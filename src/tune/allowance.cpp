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
// at, and the last search gets its share even if the proof ran over. The first bound for removing
// walls is nearly always met, so it may take the whole.
constexpr int first_search_share = 16;
constexpr int proof_share = 4;
constexpr int last_search_share = 2;
constexpr int trim_share = 8;
/// With nothing to show yet, it is worth doing this many times the work.
constexpr int overtime = 4;

// Tunnels are exact, and get about as long as tolls take; on a small map, long enough to finish.
constexpr std::int64_t fixed_work_before_tolls = 2'000'000;
constexpr std::int64_t work_per_cell_before_tolls = 6;

// One run of the annealer: a fifth of a second, and on a large map some hundreds of searches.
constexpr std::int64_t fixed_work_to_anneal = 32'000'000;
constexpr int annealing_share_of_map = 8;
/// The more edits, the more there is to gain and the less the beam can see. So there is a run for
/// each this many, and with no answer at all as many runs as may be.
constexpr int edits_per_run = 2;
constexpr int most_runs_to_add = 3;
constexpr int most_runs_to_mix = 6;

std::int64_t scaled(std::int64_t work, double effort) {
  return static_cast<std::int64_t>(std::min(static_cast<double>(work) * effort, most_work));
}

std::int64_t work_for_map(const Draft& draft) {
  const std::int64_t cells = draft.router().states();
  return std::min(work_per_cell * cells, work_before_taper + tapered_work_per_cell * cells);
}

std::int64_t work_for(const Draft& draft, double effort) {
  const std::int64_t cells = draft.router().states();
  std::int64_t fixed = draft.adds() ? fixed_work_to_add : fixed_work_to_remove;
  if (!draft.targets().length) fixed = std::min(fixed, board_work_per_pair * cells * cells);
  return scaled(fixed + work_for_map(draft), effort);
}

// Tunnels alone leave it little to find, and it cannot follow a longest route.
std::int64_t work_to_anneal(const Draft& draft, double effort) {
  if (!draft.adds() || !draft.targets().length || draft.targets().longest) return 0;
  return scaled(fixed_work_to_anneal + work_for_map(draft) / annealing_share_of_map, effort);
}

bool is_worth_exhausting(const EditableCells& editable, const Target& target) {
  return !target.length &&
         editable.addable.width() * editable.addable.height() <= largest_toy_board &&
         editable.removable.count() + editable.addable.count() <= most_cells_to_exhaust;
}

}  // namespace

Allowance allowance_for(const Draft& draft, const EditableCells& editable, double effort) {
  const std::int64_t whole = work_for(draft, effort);
  const std::int64_t run = work_to_anneal(draft, effort);
  const int runs = draft.removes() ? most_runs_to_mix : most_runs_to_add;
  // On a small level the annealer makes better use of more time than the beam does.
  const std::int64_t more =
      (overtime - 1) * (run == 0 ? whole : scaled(work_for_map(draft), effort)) + runs * run;
  return {.whole = whole,
          .overtime = whole + more,
          .first_tunnels =
              fixed_work_before_tolls + work_per_cell_before_tolls * draft.router().states(),
          .estimate = draft.adds() ? whole / proof_share : whole,
          .first_search = whole / first_search_share,
          .proof = is_worth_exhausting(editable, draft.targets()) ? scaled(work_to_exhaust, effort)
                                                                  : whole / proof_share,
          .last_search = whole / last_search_share,
          .trim = whole / trim_share,
          .annealing_run = run,
          .most_annealing_runs = runs};
}

std::int64_t Allowance::annealing(int edits) const {
  return annealing_run * std::clamp(edits / edits_per_run, 1, most_annealing_runs);
}

}  // namespace gridtune
