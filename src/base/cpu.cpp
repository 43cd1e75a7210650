#include "base/cpu.hpp"

#include <algorithm>

#ifdef GRIDTUNE_X86_TARGETS
#include <cpuid.h>
#endif

#include "base/highway.hpp"
#include "base/strings.hpp"

namespace gridtune {
namespace {

// Everything that Highway lets the compiler use in a target, whether or not a kernel asks for it.
constexpr std::string_view sse4_features = "sse2, ssse3, sse4.1, sse4.2, pclmul, aes";
constexpr std::string_view further_avx2_features = "avx, avx2, bmi, bmi2, fma, f16c";

bool this_cpu_has([[maybe_unused]] std::string_view feature) {
#ifdef GRIDTUNE_X86_TARGETS
  __builtin_cpu_init();
// The built-in takes nothing but a literal.
#define GRIDTUNE_ASK(name) (feature == (name) && __builtin_cpu_supports(name))
  if (feature != "f16c") {
    return GRIDTUNE_ASK("sse2") || GRIDTUNE_ASK("ssse3") || GRIDTUNE_ASK("sse4.1") ||
           GRIDTUNE_ASK("sse4.2") || GRIDTUNE_ASK("pclmul") || GRIDTUNE_ASK("aes") ||
           GRIDTUNE_ASK("avx") || GRIDTUNE_ASK("avx2") || GRIDTUNE_ASK("bmi") ||
           GRIDTUNE_ASK("bmi2") || GRIDTUNE_ASK("fma");
  }
#undef GRIDTUNE_ASK
  // Older versions of Clang do not know this one by name.
  unsigned flags = 0;
  unsigned other = 0;
  return __get_cpuid(1, &other, &other, &flags, &other) != 0 && (flags & bit_F16C) != 0;
#else
  return false;
#endif
}

}  // namespace

std::string_view to_string(CpuTarget target) {
  constexpr bool is_neon = HWY_ARCH_ARM && (HWY_STATIC_TARGET & (HWY_SCALAR | HWY_EMU128)) == 0;
  if (target == CpuTarget::baseline) return is_neon ? "NEON" : "baseline";
  return target == CpuTarget::avx2 ? "AVX2" : "SSE4";
}

std::vector<CpuTarget> targets_for(const std::function<bool(std::string_view)>& has) {
  if (!std::ranges::all_of(split_list(sse4_features), has)) return {CpuTarget::baseline};
  if (!std::ranges::all_of(split_list(further_avx2_features), has))
    return {CpuTarget::sse4, CpuTarget::baseline};
  return {CpuTarget::avx2, CpuTarget::sse4, CpuTarget::baseline};
}

const std::vector<CpuTarget>& supported_targets() {
  static const std::vector<CpuTarget> targets = targets_for(this_cpu_has);
  return targets;
}

}  // namespace gridtune
