#include "art/paintable_tuning.hpp"

#include <ranges>

#include "art/find_groups.hpp"
#include "art/obstructions.hpp"
#include "art/paint_edits.hpp"
#include "art/place_stamps.hpp"

namespace gridtune::art {
namespace {

/// Any answer will do to show what is in the way, and the user is already waiting for a refusal.
constexpr double effort_to_blame = 1.0 / 8;

/// Rocks on a road give the tuner away, and keeping them off is worth a few more edits. Rocks on a
/// ledge look broken, so that is worth more.
constexpr std::size_t edits_worth(Footing footing, std::size_t fewest) {
  return footing == Footing::usual ? fewest * 3 / 2 + 1 : fewest * 2 + 2;
}

class PaintableTuner {
 public:
  PaintableTuner(const GameArt& art, TuneOptions options)
      : level_(&art.reading->level), options_(std::move(options)), canvas_(art), tester_(canvas_) {}

  TuneResult run(const Wording& wording) {
    TuneResult result = tune_with([this](Tile to) { return groups(to); });
    if (is_stopped_) return without_proofs(std::move(result));
    if (result.cancelled) return result;
    if (result.status == TuneStatus::tuned) return on_good_footing(std::move(result));
    return regardless_of_groups(std::move(result), wording);
  }

 private:
  const Groups& groups(Tile to) {
    const auto goes_on = [this] {
      is_stopped_ = is_stopped_ || (options_.on_progress && !options_.on_progress({}));
      return !is_stopped_;
    };
    const auto [entry, is_new] = groups_.try_emplace(to);
    if (is_new) entry->second = find_groups(canvas_, to, options_, goes_on);
    return entry->second;
  }

  TuneResult tune_with(std::function<Groups(Tile)> groups_of) {
    TuneOptions options = options_;
    options.paintable = PaintableEdits{std::move(groups_of), [this](std::span<const Edit> edits) {
                                         return tester_.can_paint(edits);
                                       }};
    return tune(*level_, options);
  }

  /// A search that knew only some of the groups has proved nothing.
  static TuneResult without_proofs(TuneResult result) {
    result.cancelled = true;
    result.optimal = false;
    result.lower_bound = 1;
    if (result.status == TuneStatus::tuned) return result;
    result.status = TuneStatus::not_found;
    result.length = result.length_before;
    result.longest = result.longest_before;
    result.nearest.clear();
    result.reason = "the search was stopped while it was finding what can be painted";
    return result;
  }

  /// The bound stays that of `fewest`, which speaks of all that can be painted.
  TuneResult on_good_footing(TuneResult fewest) {
    if (canvas_.art().wall_tile != no_tile) return fewest;
    options_.edits = fewest.edit_kinds;
    options_.compare_mixing = false;
    for (const Footing worst : {Footing::usual, Footing::level}) {
      const auto is_worse = [&](Point cell) {
        canvas_.clear();
        return !level_->is_wall(cell) && footing_at(canvas_, cell) > worst;
      };
      if (std::ranges::none_of(fewest.edits, is_worse, &Edit::cell)) break;
      TuneResult better = tune_with([&](Tile to) {
        Groups found = groups(to);
        std::erase_if(found,
                      [&](const auto& group) { return std::ranges::any_of(group, is_worse); });
        return found;
      });
      fewest.cancelled = better.cancelled;
      if (better.status == TuneStatus::tuned &&
          better.edits.size() <= edits_worth(worst, fewest.edits.size())) {
        better.lower_bound = fewest.lower_bound;
        better.mixed_edits = fewest.mixed_edits;
        better.optimal = std::ssize(better.edits) == better.lower_bound;
        return better;
      }
      if (better.cancelled) break;
    }
    return fewest;
  }

  /// An answer that ignores the art shows which of it is in the way. Now and then none is, since
  /// the groups are only those that are quick to find.
  TuneResult regardless_of_groups(TuneResult refusal, const Wording& wording) {
    options_.effort *= effort_to_blame;
    options_.alternatives = 1;
    options_.compare_mixing = false;
    TuneResult plain = tune(*level_, options_);
    if (plain.status != TuneStatus::tuned) return refusal;
    std::vector<Edit> unshown = paint_edits(canvas_, plain.edits);
    // On request a wall is made of anything, even in a lake. The tuner keeps to what suits.
    const auto is_unsuited = [this](Edit edit) {
      return edit.to == Tile::wall &&
             std::ranges::count(groups(Tile::wall) | std::views::join, edit.cell) == 0;
    };
    if (unshown.empty())
      std::ranges::copy_if(plain.edits, std::back_inserter(unshown), is_unsuited);
    plain.paintable_only = true;
    if (unshown.empty()) return plain;
    refusal.reason += "; it could be done but for the art: " +
                      describe_obstructions(canvas_, unshown).text(wording);
    return refusal;
  }

  const Level* level_;
  TuneOptions options_;
  Canvas canvas_;
  PaintTester tester_;
  std::map<Tile, Groups> groups_;
  bool is_stopped_ = false;
};

}  // namespace

TuneResult tune_paintably(const GameArt& art, TuneOptions options, const Wording& wording) {
  options.paintable.reset();
  return PaintableTuner(art, std::move(options)).run(wording);
}

}  // namespace gridtune::art
