// Measuring a batch of boards on several threads.
#pragma once

#include "gridtune/measure.hpp"

namespace gridtune::service {

/// As `measure` for a batch, on up to `threads` threads, or with 0 on every core. `check` is called
/// many times a second on the caller's own thread, and may throw to abandon the batch.
[[nodiscard]] std::vector<Measures> measure_boards(const Level& like,
                                                   std::span<const std::uint8_t> walls,
                                                   std::size_t threads,
                                                   const std::function<void()>& check);

}  // namespace gridtune::service
