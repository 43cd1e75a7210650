// Works from both sides until they meet or the budget runs out. The prover raises the lower bound.
// The beam lowers the best count, in turns: once from nothing and twice as wide as before, then for
// as long again from the current solution with a few of its parts torn out, which is
// the large neighbourhood search of P. Shaw (CP 1998). If a gap is left, the annealer has the last
// word.
#include "tune/fewest.hpp"

#include <algorithm>
#include <limits>

#include "tune/allowance.hpp"
#include "tune/annealer.hpp"
#include "tune/beam.hpp"
#include "tune/prover.hpp"
#include "tune/tear_out.hpp"
#include "tune/tolls.hpp"

namespace gridtune {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max() / 2;
/// Beyond this many edits, trying everything is out of the question.
constexpr int deepest_proof = 16;
/// Joining alone never takes this many times its bound.
constexpr int far_from_bound = 4;
/// A wider beam would take most of the budget in one turn, so the widths begin again from 1.
constexpr std::size_t widest_beam = 256;
/// A rebuild is meant to be quick, so its beam is narrow.
constexpr std::size_t widest_rebuild = 3;

class FewestSearch {
 public:
  FewestSearch(const Level& level, const EditableCells& editable, const FewestOptions& options,
               Work& work)
      : draft_(level, editable, options.target, work),
        random_(options.seed),
        tunnels_(draft_),
        prover_(draft_, tunnels_),
        beam_(draft_, tunnels_, closest_, random_),
        allowance_(allowance_for(draft_, editable, options.effort)),
        first_will_do_(options.first_will_do) {}

  void run(const std::optional<std::vector<Point>>& known) {
    if (known) accept(draft_.layout().cells(*known));
    Work& work = draft_.work();
    work.expect(allowance_.whole + allowance_.annealing(unlimited) / 2);
    const Budget last_chance = work.allow(allowance_.overtime);
    const Budget whole = work.allow(allowance_.whole);

    if (!best_) find_first(last_chance);
    if (!is_over()) prover_.estimate(best_cost(), work.allow(allowance_.estimate));
    improve(std::min(whole, work.allow(allowance_.first_search)));
    if (!is_over() && prover_.lower_bound() <= deepest_proof) {
      accept(prover_.exhaust(best_cost(), work.allow(allowance_.proof)));
    }
    improve(std::max(whole, work.allow(allowance_.last_search)));
    anneal();
    while (!best_ && !is_over() && !last_chance.is_spent()) restart(last_chance);
  }

  [[nodiscard]] FewestResult result() const {
    FewestResult found{.changed = std::nullopt,
                       .lower_bound = prover_.lower_bound(),
                       .impossible = prover_.impossible()};
    if (const auto closest = closest_.measured())
      found.closest = {closest->length, closest->longest_length()};
    if (!best_) return found;
    found.changed.emplace();
    for (const Cell cell : *best_) found.changed->push_back(draft_.layout().point(cell));
    return found;
  }

 private:
  [[nodiscard]] int best_cost() const {
    return best_ ? static_cast<int>(best_->size()) : unlimited;
  }
  [[nodiscard]] bool is_over() const {
    return prover_.impossible() || best_cost() <= prover_.lower_bound() ||
           (best_ && first_will_do_) || draft_.work().cancelled();
  }

  // A long solution is not bettered by starting again, only piece by piece; unless it may have
  // taken quite the wrong two cells for the ends of its longest route.
  [[nodiscard]] bool is_worth_restarting() const {
    return !best_ || best_cost() <= deepest_proof ||
           (draft_.targets().longest && best_cost() > far_from_bound * prover_.lower_bound());
  }

  // A route that tunnels cannot shorten in the time that tolls would take has many walls to cross.
  void find_first(Budget budget) {
    draft_.rewind(0);
    const std::int32_t length = draft_.has_length_alone() ? draft_.measure_length() : unreached;
    if (length != unreached && length > draft_.target().most) {
      restart(std::min(budget, draft_.work().allow(allowance_.first_tunnels)));
      if (!best_ && !is_over()) start_by_tolls(budget);
    }
    if (!best_ && !is_over()) restart(budget);
  }

  void start_by_tolls(Budget budget) {
    draft_.rewind(0);
    draft_.measure_length();
    const TollAnswer answer = shorten_by_tolls(draft_, budget);
    if (tunnels_.count_walls_once()) prover_.learn_bound(answer.least_walls);
    if (is_over()) return;
    accept(beam_.complete(answer.walls, {.cost = unlimited, .hasty = true, .budget = budget}));
  }

  void improve(Budget budget) {
    Work& work = draft_.work();
    while (!is_over() && !budget.is_spent()) {
      const std::int64_t before = work.spent();
      if (is_worth_restarting()) restart(budget);
      const Budget turn = std::min(budget, work.allow(work.spent() - before + 1));
      while (best_ && !is_over() && !turn.is_spent()) rebuild_part(budget);
    }
  }

  // Runs from nothing, which may find quite another shape, take turns with runs from the best.
  void anneal() {
    if (is_over() || allowance_.annealing(best_cost()) == 0) return;
    Work& work = draft_.work();
    Annealer annealer(draft_, closest_, random_);
    const std::int64_t began = work.spent();
    for (bool afresh = true; !is_over(); afresh = !afresh) {
      const std::int64_t left = allowance_.annealing(best_cost()) - (work.spent() - began);
      if (left < allowance_.annealing_run / 2) return;
      if (!(afresh && annealer.start_from({})) &&
          !annealer.start_from(best_ ? current_ : closest_.flips()))
        return;
      accept(annealer.run({.cost = best_ ? best_cost() - 1 : Annealer::any_cost,
                           .enough = first_will_do_ ? Annealer::any_cost : prover_.lower_bound(),
                           .work = allowance_.annealing_run,
                           .budget = work.allow(left)}));
    }
  }

  void restart(Budget budget) {
    accept(beam_.complete(
        {}, {.cost = best_cost(), .width = width_, .hasty = !best_, .budget = budget}));
    width_ = width_ < widest_beam ? 2 * width_ : 1;
  }

  void rebuild_part(Budget budget) {
    Flips kept = current_;
    const Flips torn = (draft_.has_length_alone() ? tear_out_parts : tear_out_cluster)(
        kept, draft_.layout(), random_);
    // Forbid one of the torn cells, or the beam would often just put it all back.
    const Cell forbidden = random_.pick(torn);
    draft_.rewind(0);
    draft_.pin(forbidden);
    const std::size_t width = 1 + random_.below(widest_rebuild);
    std::optional<Flips> rebuilt = beam_.complete(
        kept, {.cost = static_cast<int>(current_.size()), .width = width, .budget = budget});
    draft_.pin(forbidden, false);
    accept(std::move(rebuilt));
  }

  /// Takes a solution that is no worse than the best. Equal ones let the search drift.
  void accept(std::optional<Flips> solution) {
    if (!solution) return;
    current_ = std::move(*solution);
    if (std::ssize(current_) >= best_cost()) return;
    best_ = current_;  // Before the trim, whose measurements may be abandoned.
    if (!is_over()) trim(*best_);
    current_ = *best_;
    draft_.work().set_edits(best_cost());
  }

  /// Takes back each flip that later ones made needless.
  void trim(Flips& solution) {
    const Budget budget = draft_.work().allow(allowance_.trim);
    for (std::size_t i = solution.size(); i-- > 0 && !budget.is_spent();) {
      Flips fewer = solution;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      draft_.load(fewer);
      if (draft_.find_pinch() || draft_.find_unfinished()) continue;
      if (draft_.is_solution(draft_.measure())) solution = std::move(fewer);
    }
  }

  Draft draft_;
  Random random_;
  Tunnels tunnels_;
  Closest closest_;
  Prover prover_;
  Beam beam_;
  Allowance allowance_;
  bool first_will_do_;
  std::size_t width_ = 1;
  std::optional<Flips> best_;
  Flips current_;  ///< As cheap as the best, and what the next rebuild starts from.
};

}  // namespace

FewestResult find_fewest(const Level& level, const EditableCells& editable,
                         const FewestOptions& options, Work& work) {
  if (work.cancelled()) return {.changed = options.known};
  std::optional<FewestSearch> search;
  try {
    search.emplace(level, editable, options, work).run(options.known);
  } catch (const MeasurementAbandoned&) {
    if (!search) return {.changed = options.known};
  }
  return search->result();
}

}  // namespace gridtune
