// Taking a tile away leaves its neighbours with a seam, and mending theirs passes it on, until it
// meets tiles that end. That one process fells a whole tree, gives a fence its end posts, re-edges
// a shore and lays a bridge. The search is best-first over such chains of repairs, guided by the
// count of faults left, as in Minton, Johnston, Philips and Laird, "Minimizing conflicts",
// Artificial Intelligence 58, 1992. A slot changes at most once, so every chain ends.
#include "art/mend.hpp"

#include <queue>
#include <utility>

#include "art/remedies.hpp"

namespace gridtune::art {
namespace {

/// What a fault is expected to cost. It is more than one change does, which makes the search
/// finish a promising chain before it tries another.
constexpr int fault_cost = 16;
/// Of each further cell that flips, which is an edit that nobody asked for.
constexpr int follower_cost = 4;
/// The remedies of one fault that are kept. Beyond these they are mostly variants of one another.
constexpr std::size_t most_remedies = 8;

class Mender {
 public:
  Mender(Canvas& canvas, const Goal& goal) : canvas_(&canvas), goal_(goal), critic_(canvas, goal) {}

  std::optional<Patch> run(int steps, std::span<const Change> given) {
    for (const Change& change : given) trials_.push_back({change, std::ssize(trials_) - 1});
    queue_.emplace(0, std::ssize(trials_) - 1);
    for (; steps > 0 && !queue_.empty(); --steps) {
      const Index trial = queue_.top().second;
      queue_.pop();
      Patch patch = try_out(trial);
      const std::vector<Fault> faults = faults_of(patch);
      if (!faults.empty() && steps > 1) branch(trial, patch, faults);
      for (const Change& change : patch.changes) canvas_->take_back(change.slot);
      if (faults.empty()) return patch;
    }
    return std::nullopt;
  }

 private:
  using Index = std::ptrdiff_t;

  /// One change more than its parent, which is -1 for none.
  struct Trial {
    Change change;
    Index parent = -1;
    int cost = 0;
  };
  /// An estimate of the whole cost, and the trial.
  using Entry = std::pair<int, Index>;

  Patch try_out(Index trial) {
    Patch patch{{}, {goal_.cells.begin(), goal_.cells.end()}};
    for (; trial >= 0; trial = trials_[trial].parent)
      canvas_->try_out(patch.changes.emplace_back(trials_[trial].change));
    for (const Change& change : patch.changes) {
      if (critic_.follows(change.slot.cell)) patch.cells.push_back(change.slot.cell);
    }
    sort_without_repeats(patch.cells);
    return patch;
  }

  [[nodiscard]] std::vector<Fault> faults_of(const Patch& patch) const {
    std::vector<Fault> faults;
    for (const Change& change : patch.changes) critic_.judge(change.slot, faults);
    for (const Point cell : goal_.cells) critic_.judge(cell, faults);
    sort_without_repeats(faults);
    return faults;
  }

  /// Every fault has to be mended, so it is enough to try the remedies of the one that has fewest.
  [[nodiscard]] std::vector<Change> fewest_remedies(std::span<const Fault> faults) const {
    // Looking for the very fewest would take longer than it saves.
    constexpr std::size_t most_compared = 4;
    std::optional<std::vector<Change>> fewest;
    for (const Fault& fault : faults.first(std::min(faults.size(), most_compared))) {
      if (fault.kind == Fault::Kind::hopeless) return {};
      std::vector<Change> remedies = remedies_for(fault, *canvas_, critic_, goal_);
      if (!fewest || remedies.size() < fewest->size()) fewest = std::move(remedies);
      if (fewest->size() <= 1) break;
    }
    return std::move(*fewest);
  }

  /// The count of faults that the slot has a part in; nothing if one is hopeless.
  std::optional<int> faults_at(Slot slot) {
    scratch_.clear();
    critic_.judge(slot, scratch_);
    sort_without_repeats(scratch_);
    if (!scratch_.empty() && scratch_.front().kind == Fault::Kind::hopeless) return std::nullopt;
    return static_cast<int>(scratch_.size());
  }

  void branch(Index parent, const Patch& patch, std::span<const Fault> faults) {
    const int spent = parent < 0 ? 0 : trials_[parent].cost;
    const int followers = static_cast<int>(patch.cells.size() - goal_.cells.size());
    std::vector<std::pair<int, Trial>> children;
    std::optional<Slot> slot;
    int elsewhere = 0;
    for (const Change& change : fewest_remedies(faults)) {
      if (!is_near(change.slot.cell, patch.cells)) continue;
      if (std::exchange(slot, change.slot) != change.slot)
        elsewhere = static_cast<int>(faults.size()) - faults_at(change.slot).value_or(0);
      canvas_->try_out(change);
      if (const std::optional<int> left = faults_at(change.slot)) {
        const int cost = spent + cost_of(change, *canvas_);
        const int flips = followers + (critic_.follows(change.slot.cell) ? 1 : 0);
        children.emplace_back(cost + follower_cost * flips + fault_cost * (elsewhere + *left),
                              Trial{change, parent, cost});
      }
      canvas_->take_back(change.slot);
    }
    std::ranges::stable_sort(children, {}, &std::pair<int, Trial>::first);
    children.resize(std::min(children.size(), most_remedies));
    for (const auto& [estimate, trial] : children) {
      queue_.emplace(estimate, std::ssize(trials_));
      trials_.push_back(trial);
    }
  }

  static bool is_near(Point cell, std::span<const Point> flipped) {
    return std::ranges::any_of(
        flipped, [cell](Point other) { return cells_apart(other, cell) <= farthest_change; });
  }

  template <class Item>
  static void sort_without_repeats(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
  }

  Canvas* canvas_;
  Goal goal_;
  Critic critic_;
  std::vector<Trial> trials_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::vector<Fault> scratch_;
};

}  // namespace

std::optional<Patch> mend(Canvas& canvas, const Goal& goal, int steps,
                          std::span<const Change> given) {
  return Mender(canvas, goal).run(steps, given);
}

}  // namespace gridtune::art
