// Asking for the memory that a search will soon come to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace gridtune {

/// Fetches a little above and below `cell`, in a grid of this stride. A processor foresees only the
/// steps along a row, so on a large grid each step up or down would wait for memory.
template <class T>
void prefetch_around([[maybe_unused]] const T* cell, [[maybe_unused]] std::ptrdiff_t stride) {
#ifdef __GNUC__
  // By the time that a front has come this far, the memory has arrived.
  constexpr std::size_t rows = 4;
  // As numbers, since they may lie outside the grid, where a pointer may not.
  const auto here = reinterpret_cast<std::uintptr_t>(cell);
  const std::uintptr_t apart = rows * sizeof(T) * stride;
  for (const std::uintptr_t address : {here - apart, here + apart})
    __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(*-no-int-to-ptr)
  // Without this, GCC finds that a function which only prefetches has no effect, and drops it.
  asm volatile("");
#endif
}

}  // namespace gridtune
