// The fuzzers' seeds, and every input with which one has found a fault.
#include <filesystem>

#include "gridtune/files.hpp"

#include "fuzz/targets.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

TEST(Fuzz, KeptInputsAreReadOrRefused) {
  for (const auto& [name, target] : fuzz::targets()) {
    for (const auto& entry :
         std::filesystem::directory_iterator(GRIDTUNE_SOURCE_DIR "/tests/fuzz/inputs/" + name)) {
      EXPECT_NO_THROW(target(read_file(entry.path()))) << entry.path();
    }
  }
}

}  // namespace
}  // namespace gridtune::test
