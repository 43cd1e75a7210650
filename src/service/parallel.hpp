#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace gridtune::service {

/// As many as were asked for, or for 0, one for each core.
inline std::size_t thread_count(std::size_t asked) {
  return asked > 0 ? asked : std::max(1U, std::thread::hardware_concurrency());
}

/// Calls `task` with each index below `count`, on up to `threads` threads. Rethrows what it throws.
template <class Task>
void parallel_for(std::size_t count, std::size_t threads, const Task& task) {
  std::atomic<std::size_t> next = 0;
  // In batches, so that neighbouring results are not written by different cores; but in enough of
  // them that the threads end together.
  constexpr std::size_t batches_per_thread = 64;
  const std::size_t batch = 1 + count / (batches_per_thread * threads);
  const auto work = [&] {
    for (std::size_t first = next.fetch_add(batch); first < count; first = next.fetch_add(batch)) {
      for (std::size_t index = first; index < std::min(first + batch, count); ++index) task(index);
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t i = 1; i < std::min(threads, count); ++i)
    helpers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace gridtune::service
