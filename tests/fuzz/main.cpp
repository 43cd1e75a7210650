// libFuzzer's entry point. GRIDTUNE_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("GRIDTUNE_FUZZ_TARGET");
  static const auto target = gridtune::fuzz::targets().at(name == nullptr ? "level" : name);
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
