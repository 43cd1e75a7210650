// Which vector instructions this processor can run. Highway has such a check, but in a shared
// library that takes longer to load than most commands take to run.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#if defined(__GNUC__) && defined(__x86_64__)
#define GRIDTUNE_X86_TARGETS
#endif

namespace gridtune {

/// Each vector kernel is compiled once for each of these.
enum class CpuTarget : std::uint8_t { avx2, sse4, baseline };

[[nodiscard]] std::string_view to_string(CpuTarget target);

/// The targets that a processor can run, best first. `has` is asked for features by the names that
/// compilers give them, such as "bmi2".
[[nodiscard]] std::vector<CpuTarget> targets_for(const std::function<bool(std::string_view)>& has);

/// Those of this processor.
[[nodiscard]] const std::vector<CpuTarget>& supported_targets();
[[nodiscard]] inline CpuTarget best_target() { return supported_targets().front(); }

}  // namespace gridtune
