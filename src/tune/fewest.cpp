// Works from both sides until they meet or the budget runs out. The prover raises the lower bound.
// The beam lowers the best count, in turns: once from nothing and twice as wide as before, then for
// as long again from the current solution with a few of its parts torn out, which is
// the large neighbourhood search of P. Shaw (CP 1998).
#include "tune/fewest.hpp"

#include <algorithm>
#include <limits>

#include "tune/allowance.hpp"
#include "tune/beam.hpp"
#include "tune/prover.hpp"

namespace gridtune {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max() / 2;
/// Beyond this many edits, trying everything is out of the question.
constexpr int deepest_proof = 16;
/// Joining alone never takes this many times its bound.
constexpr int far_from_bound = 4;
/// A wider beam would take most of the budget in one turn, so the widths begin again from 1.
constexpr std::size_t widest_beam = 256;
/// A rebuild is meant to be quick and local: it tears out few parts, and its beam is narrow.
constexpr std::size_t most_torn_parts = 3;
constexpr std::size_t largest_cluster = 5;
constexpr std::size_t widest_rebuild = 3;

class FewestSearch {
 public:
  FewestSearch(const Level& level, const EditableCells& editable, const FewestOptions& options,
               Work& work)
      : draft_(level, editable, options.target, work),
        random_(options.seed),
        tunnels_(draft_),
        prover_(draft_, tunnels_),
        beam_(draft_, tunnels_, random_),
        allowance_(allowance_for(draft_, editable, options.effort)),
        first_will_do_(options.first_will_do) {}

  void run(const std::optional<std::vector<Point>>& known) {
    if (known) accept(draft_.layout().cells(*known));
    Work& work = draft_.work();
    work.expect(allowance_.whole);
    const Budget last_chance = work.allow(allowance_.overtime);
    const Budget whole = work.allow(allowance_.whole);

    if (!best_) restart(last_chance);
    prover_.estimate(best_cost(), work.allow(allowance_.whole));
    improve(std::min(whole, work.allow(allowance_.first_search)));
    if (!settled() && prover_.lower_bound() <= deepest_proof) {
      accept(prover_.exhaust(best_cost(), work.allow(allowance_.proof)));
    }
    improve(std::max(whole, work.allow(allowance_.last_search)));
    while (!best_ && !settled() && !last_chance.is_spent()) restart(last_chance);
  }

  [[nodiscard]] FewestResult result() const {
    FewestResult found{.changed = std::nullopt,
                       .lower_bound = prover_.lower_bound(),
                       .impossible = prover_.impossible()};
    if (const auto closest = beam_.closest())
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
  [[nodiscard]] bool settled() const {
    return prover_.impossible() || best_cost() <= prover_.lower_bound() ||
           (best_ && first_will_do_);
  }

  // A long solution is not bettered by starting again, only piece by piece; unless it may have
  // taken quite the wrong two cells for the ends of its longest route.
  [[nodiscard]] bool is_worth_restarting() const {
    return !best_ || best_cost() <= deepest_proof ||
           (draft_.targets().longest && best_cost() > far_from_bound * prover_.lower_bound());
  }

  void improve(Budget budget) {
    Work& work = draft_.work();
    while (!settled() && !budget.is_spent()) {
      const std::int64_t before = work.spent();
      if (is_worth_restarting()) restart(budget);
      const Budget turn = std::min(budget, work.allow(work.spent() - before + 1));
      while (best_ && !settled() && !turn.is_spent()) rebuild_part(budget);
    }
  }

  void restart(Budget budget) {
    accept(beam_.complete(
        {}, {.cost = best_cost(), .width = width_, .hasty = !best_, .budget = budget}));
    width_ = width_ < widest_beam ? 2 * width_ : 1;
  }

  void rebuild_part(Budget budget) {
    Flips kept = current_;
    const Flips torn = draft_.has_length_alone() ? tear_out_parts(kept) : tear_out_cluster(kept);
    // Forbid one of the torn cells, or the beam would often just put it all back.
    const Cell forbidden = torn[random_.below(torn.size())];
    draft_.rewind(0);
    draft_.pin(forbidden);
    const std::size_t width = 1 + random_.below(widest_rebuild);
    std::optional<Flips> rebuilt = beam_.complete(
        kept, {.cost = static_cast<int>(current_.size()), .width = width, .budget = budget});
    draft_.pin(forbidden, false);
    accept(std::move(rebuilt));
  }

  Flips tear_out_parts(Flips& kept) {
    Flips torn;
    for (std::size_t parts = 1 + random_.below(most_torn_parts); parts > 0 && !kept.empty();
         --parts) {
      tear_out_part(kept, torn);
    }
    return torn;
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

  /// Takes out a random flip and a few of the nearest, since joins that lie close can share a wall.
  Flips tear_out_cluster(Flips& kept) {
    const Layout& layout = draft_.layout();
    const Point centre = layout.point(kept[random_.below(kept.size())]);
    const auto count =
        static_cast<std::ptrdiff_t>(std::min(kept.size(), 2 + random_.below(largest_cluster - 1)));
    std::ranges::partial_sort(kept, kept.begin() + count, {}, [&](Cell cell) {
      return std::pair{manhattan(layout.point(cell), centre), cell};
    });
    Flips torn(kept.begin(), kept.begin() + count);
    kept.erase(kept.begin(), kept.begin() + count);
    // The order that a partial sort leaves differs between standard libraries.
    std::ranges::sort(kept);
    return torn;
  }

  /// Takes a solution that is no worse than the best. Equal ones let the search drift.
  void accept(std::optional<Flips> solution) {
    if (!solution) return;
    current_ = std::move(*solution);
    if (std::ssize(current_) >= best_cost()) return;
    best_ = current_;  // Before the trim, whose measurements may be abandoned.
    trim(*best_);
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
  std::optional<FewestSearch> search;
  try {
    search.emplace(level, editable, options, work).run(options.known);
  } catch (const MeasurementAbandoned&) {
    if (!search) return {.changed = options.known};
  }
  return search->result();
}

}  // namespace gridtune
