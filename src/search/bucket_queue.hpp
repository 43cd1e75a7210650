// A queue of states by distance, for a search whose distances never go down.
//
// States wait in a ring of buckets (R. Dial, "Algorithm 360", 1969). A bucket is no wider than the
// cheapest move, so only a free move can bring one of its states nearer, and they need no order.
// The few that lie beyond the ring wait in a heap.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "grid/move_table.hpp"

namespace gridtune {

struct Seed {
  State state;
  std::int32_t distance;

  friend bool operator==(Seed, Seed) = default;
};

class BucketQueue {
 public:
  /// Empties the queue, for moves that are free or cost at least `cheapest_move`.
  void reset(std::int32_t cheapest_move) {
    for (; occupied_ != 0; occupied_ &= occupied_ - 1) ring_[std::countr_zero(occupied_)].clear();
    far_.clear();
    shift_ = static_cast<int>(std::bit_width(static_cast<std::uint32_t>(cheapest_move))) - 1;
    current_ = 0;
  }

  void push(Seed seed) {
    const unsigned bucket = bucket_of(seed);
    if (bucket - current_ >= ring_size) [[unlikely]]
      return push_far(seed);
    ring_[bucket % ring_size].push_back(seed);
    occupied_ |= std::uint64_t{1} << bucket % ring_size;
  }

  /// Makes `nearest` the states of the nearest bucket, and empties that. False if there are none.
  bool take(std::vector<Seed>& nearest) {
    if (!far_.empty()) take_in_far();
    if (occupied_ == 0) return false;
    current_ += std::countr_zero(std::rotr(occupied_, static_cast<int>(current_ % ring_size)));
    nearest.clear();
    std::swap(nearest, ring_[current_ % ring_size]);
    occupied_ &= ~(std::uint64_t{1} << current_ % ring_size);
    return true;
  }
  /// No state that has been taken is farther than this.
  [[nodiscard]] std::int64_t farthest_taken() const {
    return (std::int64_t{current_} + 1) << shift_;
  }

 private:
  /// One word then says which buckets hold anything.
  static constexpr unsigned ring_size = 64;

  [[nodiscard]] unsigned bucket_of(Seed seed) const { return seed.distance >> shift_; }
  // The order is total, so that every standard library's heap gives the same one.
  static bool is_farther(Seed a, Seed b) {
    return a.distance != b.distance ? a.distance > b.distance : a.state > b.state;
  }

  void push_far(Seed seed) {
    far_.push_back(seed);
    std::ranges::push_heap(far_, is_farther);
  }
  void take_in_far() {
    if (occupied_ == 0) current_ = bucket_of(far_.front());
    while (!far_.empty() && bucket_of(far_.front()) - current_ < ring_size) {
      push(far_.front());
      std::ranges::pop_heap(far_, is_farther);
      far_.pop_back();
    }
  }

  std::array<std::vector<Seed>, ring_size> ring_;
  std::vector<Seed> far_;
  std::uint64_t occupied_ = 0;
  unsigned current_ = 0;
  int shift_ = 0;
};

}  // namespace gridtune
