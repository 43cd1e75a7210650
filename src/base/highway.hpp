// Sets Highway up for a file of vector kernels. Include it before <hwy/foreach_target.h>, which
// then compiles that file once for each target.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/cpu.hpp"

#define HWY_IS_DEBUG_BUILD 0
#ifdef GRIDTUNE_X86_TARGETS
// A tile's row is eight distances, so nothing here is wider than AVX2.
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SSE4 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
// Or else GCC on Arm compiles the kernels for AES too, and cannot inline them into std::array.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif

#include <hwy/detect_targets.h>

// A target below what the compiler's own flags assume is not compiled, and the baseline serves.
#if defined(GRIDTUNE_X86_TARGETS) && (HWY_TARGETS & HWY_AVX2)
#define GRIDTUNE_AVX2_KERNEL(name) N_AVX2::name
#else
#define GRIDTUNE_AVX2_KERNEL(name) HWY_STATIC_DISPATCH(name)
#endif
#if defined(GRIDTUNE_X86_TARGETS) && (HWY_TARGETS & HWY_SSE4)
#define GRIDTUNE_SSE4_KERNEL(name) N_SSE4::name
#else
#define GRIDTUNE_SSE4_KERNEL(name) HWY_STATIC_DISPATCH(name)
#endif

/// The function `name` as it was compiled for a CpuTarget.
#define GRIDTUNE_KERNEL(name, target)                          \
  ((target) == CpuTarget::avx2   ? &GRIDTUNE_AVX2_KERNEL(name) \
   : (target) == CpuTarget::sse4 ? &GRIDTUNE_SSE4_KERNEL(name) \
                                 : &HWY_STATIC_DISPATCH(name))

namespace gridtune {

/// Text as the lanes that a vector loads.
inline const std::uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

}  // namespace gridtune
