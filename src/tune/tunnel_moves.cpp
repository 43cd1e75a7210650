// The search through walls keeps one route per cell, so the first exact route that it meets need
// not be the cheapest. Propose those, the nearest miss at each of the last depths, and a few other
// routes at random, whose remainder a fresh search may close more cheaply.
#include "tune/tunnel_moves.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Depths without getting nearer that a search may take, on top of as many as it took to get there.
constexpr int least_idle_depths = 8;

struct Candidate {
  Entrance entrance;
  int depth = 0;
};

/// A uniform sample of a stream: Algorithm R in Knuth's "Seminumerical Algorithms", 3.4.2.
class Reservoir {
 public:
  Reservoir(std::size_t size, Random& random) : size_(size), random_(&random) {}

  void offer(const Candidate& candidate) {
    if (++seen_ <= size_) {
      candidates_.push_back(candidate);
    } else if (const std::size_t slot = random_->below(seen_); slot < size_) {
      candidates_[slot] = candidate;
    }
  }
  [[nodiscard]] const std::vector<Candidate>& candidates() const { return candidates_; }

 private:
  std::size_t size_;
  Random* random_;
  std::size_t seen_ = 0;
  std::vector<Candidate> candidates_;
};

/// Sorts the entrances of each depth by how they stand to the range.
class Shortlist {
 public:
  Shortlist(const Draft& draft, LengthRange range, std::int32_t length, const MoveRequest& request,
            Random& random)
      : range_(range),
        length_(length),
        takes_short_(draft.adds()),
        request_(request),
        random_(&random),
        exact_(request.count, random),
        others_(request.count, random) {}

  void consider(const std::vector<Entrance>& entrances, int depth) {
    Reservoir nearest(1, *random_);
    std::int32_t least_gap = least_gap_ - 1;
    for (const Entrance& entrance : entrances) {
      const std::int32_t gap =
          std::max(entrance.length - range_.most, range_.least - entrance.length);
      if (gap <= 0) exact_.offer({entrance, depth});
      if (gap <= 0 || depth == request_.allowance || entrance.length >= length_) continue;
      if (entrance.length < range_.least && !takes_short_) continue;
      others_.offer({entrance, depth});
      if (gap < least_gap) nearest = Reservoir(1, *random_);
      if (gap <= least_gap) nearest.offer({entrance, depth});
      least_gap = std::min(least_gap, gap);
    }
    if (nearest.candidates().empty()) return;
    least_gap_ = least_gap;
    misses_.push_back(nearest.candidates().front());
  }

  [[nodiscard]] bool has_exact() const { return !exact_.candidates().empty(); }
  /// The depth at which a route last came nearer to the range; 0 if none has.
  [[nodiscard]] int last_progress() const { return misses_.empty() ? 0 : misses_.back().depth; }

  [[nodiscard]] std::vector<Candidate> candidates() const {
    std::vector<Candidate> all = exact_.candidates();
    std::copy_n(misses_.rbegin(), std::min(misses_.size(), request_.count),
                std::back_inserter(all));
    all.insert(all.end(), others_.candidates().begin(), others_.candidates().end());
    return all;
  }

 private:
  LengthRange range_;
  std::int32_t length_;
  bool takes_short_;
  MoveRequest request_;
  Random* random_;
  Reservoir exact_;
  Reservoir others_;
  std::vector<Candidate> misses_;
  std::int32_t least_gap_ = unreached;
};

}  // namespace

std::vector<Move> propose_tunnels(Draft& draft, const Measurement& measured, Tunnels& tunnels,
                                  const MoveRequest& request, Random& random) {
  LengthRange range = draft.target();
  std::int32_t length = measured.length;
  std::vector<State> goals(draft.finishes().begin(), draft.finishes().end());
  if (measured.length <= range.most) {
    // Any way into the lost area will do, unless it leads to a finish too soon.
    const std::vector<State> area = draft.router().states_at(draft.lost_area());
    std::erase_if(goals, [&](State goal) { return !std::ranges::binary_search(area, goal); });
    range = {goals.empty() ? 0 : range.least, unreached};
    length = unreached;
    if (goals.empty()) goals = area;
  }

  tunnels.begin(goals, range, Tunnels::Purpose::find);
  Shortlist shortlist(draft, range, length, request, random);
  for (bool more = true;
       more && tunnels.depth() < request.allowance && !request.budget.is_spent();) {
    more = tunnels.deepen();
    shortlist.consider(tunnels.entrances(), tunnels.depth());
    if (shortlist.has_exact()) break;
    // Once there is something to show, stop when memory is full or progress has long ceased.
    const int progress = shortlist.last_progress();
    if (progress > 0 && (tunnels.is_full() || tunnels.depth() > 2 * progress + least_idle_depths))
      break;
  }

  std::vector<Move> moves;
  for (const Candidate& candidate : shortlist.candidates()) {
    if (request.budget.is_spent()) break;
    moves.push_back({tunnels.walls_of(candidate.entrance, candidate.depth, random)});
  }
  return moves;
}

}  // namespace gridtune
