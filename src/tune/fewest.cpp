// Works from both sides until they meet or the budget runs out. The prover raises the lower bound.
// The beam lowers the best count, in turns: once from nothing and twice as wide as before, then for
// as long again from the current solution with a few of its parts torn out.
#include "tune/fewest.hpp"

#include <algorithm>
#include <limits>

#include "tune/beam.hpp"
#include "tune/exact.hpp"

namespace gridtune {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max() / 2;
/// Beyond this many edits, trying everything is out of the question.
constexpr int deepest_proof = 16;

// A fixed part lets small levels be searched thoroughly. The part per cell pays for some hundreds
// of searches of the map, and tapers so that the largest maps still finish.
std::int64_t budget_for(const Draft& draft, double effort) {
  const std::int64_t cells = draft.layout().size();
  const std::int64_t fixed = draft.adds() ? 80'000'000 : 24'000'000;
  const std::int64_t budget = fixed + std::min(600 * cells, 500'000'000 + 50 * cells);
  return static_cast<std::int64_t>(std::min(static_cast<double>(budget) * effort, 1e17));
}

class Tuner {
 public:
  Tuner(const Level& level, const EditableCells& editable, const Quest& quest, Work& work)
      : draft_(level, editable, quest.target, work),
        random_(quest.seed),
        tunnels_(draft_),
        prover_(draft_, tunnels_),
        beam_(draft_, tunnels_, random_),
        budget_(budget_for(draft_, quest.effort)) {
    if (quest.known) accept(draft_.layout().cells(*quest.known));
  }

  Findings run() {
    Work& work = draft_.work();
    work.expect(budget_);
    // With nothing to show yet, it is worth going well over the budget.
    const Deadline last_chance = work.after(overtime * budget_);
    const Deadline end = work.after(budget_);

    if (!best_) restart(last_chance);
    prover_.estimate(best_cost(), work.after(budget_));
    improve(std::min(end, work.after(budget_ / 16)));
    if (!settled() && prover_.lower_bound() <= deepest_proof) {
      accept(prover_.exhaust(best_cost(), work.after(budget_ / 4)));
    }
    improve(std::max(end, work.after(budget_ / 2)));
    while (!best_ && !settled() && !last_chance.passed()) restart(last_chance);
    return findings();
  }

 private:
  static constexpr int overtime = 4;
  static constexpr std::size_t widest_beam = 256;

  [[nodiscard]] int best_cost() const {
    return best_ ? static_cast<int>(best_->size()) : unlimited;
  }
  [[nodiscard]] bool settled() const {
    return prover_.impossible() || best_cost() <= prover_.lower_bound();
  }

  void improve(Deadline deadline) {
    Work& work = draft_.work();
    while (!settled() && !deadline.passed()) {
      const std::int64_t before = work.spent();
      // A long solution is not bettered by starting again, only piece by piece.
      if (!best_ || best_cost() <= deepest_proof) restart(deadline);
      const Deadline turn = std::min(deadline, work.after(work.spent() - before + 1));
      while (best_ && !settled() && !turn.passed()) rebuild_part(deadline);
    }
  }

  void restart(Deadline deadline) {
    accept(beam_.complete(
        {}, {.cost = best_cost(), .width = width_, .hasty = !best_, .deadline = deadline}));
    width_ = width_ < widest_beam ? 2 * width_ : 1;
  }

  void rebuild_part(Deadline deadline) {
    Flips kept = current_;
    Flips torn;
    for (std::size_t parts = 1 + random_.below(3); parts > 0 && !kept.empty(); --parts) {
      tear_out_part(kept, torn);
    }
    // Forbid one of the torn cells, or the beam would often just put it all back.
    const Cell taboo = torn[random_.below(torn.size())];
    draft_.rewind(0);
    draft_.pin(taboo);
    const std::size_t width = 1 + random_.below(3);
    std::optional<Flips> rebuilt = beam_.complete(
        kept, {.cost = static_cast<int>(current_.size()), .width = width, .deadline = deadline});
    draft_.pin(taboo, false);
    accept(std::move(rebuilt));
  }

  /// Moves a random flip, and all that touch it in a chain, from `kept` to `torn`.
  void tear_out_part(Flips& kept, Flips& torn) {
    const int stride = draft_.layout().stride();
    std::size_t next = torn.size();
    std::swap(kept[random_.below(kept.size())], kept.back());
    torn.push_back(kept.back());
    kept.pop_back();
    for (; next < torn.size(); ++next) {
      std::erase_if(kept, [&, cell = torn[next]](Cell other) {
        const int apart = std::abs(other - cell);
        const bool touches = apart == 1 || std::abs(apart - stride) <= 1;
        if (touches) torn.push_back(other);
        return touches;
      });
    }
  }

  /// Takes a solution that is no worse than the best. Equal ones let the search drift.
  void accept(std::optional<Flips> solution) {
    if (!solution) return;
    if (std::ssize(*solution) < best_cost()) {
      trim(*solution);
      best_ = solution;
      draft_.work().set_edits(best_cost());
    }
    current_ = std::move(*solution);
  }

  /// Takes back each flip that later ones made needless.
  void trim(Flips& solution) {
    const Deadline deadline = draft_.work().after(budget_ / 8);
    for (std::size_t i = solution.size(); i-- > 0 && !deadline.passed();) {
      Flips fewer = solution;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      draft_.load(fewer);
      if (!draft_.find_pinch() && draft_.is_solution(draft_.measure())) solution = std::move(fewer);
    }
  }

  [[nodiscard]] Findings findings() const {
    Findings found{.changed = std::nullopt,
                   .lower_bound = prover_.lower_bound(),
                   .impossible = prover_.impossible(),
                   .closest = beam_.closest()};
    if (!best_) return found;
    found.changed.emplace();
    for (const Cell cell : *best_) found.changed->push_back(draft_.layout().point(cell));
    return found;
  }

  Draft draft_;
  Random random_;
  Tunnels tunnels_;
  Prover prover_;
  Beam beam_;
  std::int64_t budget_;
  std::size_t width_ = 1;
  std::optional<Flips> best_;
  Flips current_;
};

}  // namespace

Findings find_fewest(const Level& level, const EditableCells& editable, const Quest& quest,
                     Work& work) {
  return Tuner(level, editable, quest, work).run();
}

}  // namespace gridtune
