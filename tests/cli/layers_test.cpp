#include "support/program.hpp"

namespace gridtune::test {
namespace {

using Layers = Program;

TEST_F(Layers, TheSourceKeepsToThem) {
  const Outcome outcome = shell("'" GRIDTUNE_SOURCE_DIR "/scripts/layers'");
  EXPECT_EQ(outcome.exit, 0) << outcome.out;
}

TEST_F(Layers, EachWayOfBreakingThemIsCaught) {
  put("include/gridtune/level.hpp", "#include \"grid/mask.hpp\"\n");
  put("src/formats/a.cpp",
      "#include \"image/png.hpp\"\nfs::exists(path);\nError(\"try --walls\");\n");
  put("src/grid/a.cpp", "#include \"search/wave.hpp\"\n");
  put("src/misc/a.cpp", "\n");
  put("src/rules/a.cpp", "#include \"gridtune/tune.hpp\"\n");
  const Outcome outcome = shell("'" GRIDTUNE_SOURCE_DIR "/scripts/layers' .");
  EXPECT_NE(outcome.exit, 0);
  EXPECT_EQ(outcome.out,
            "include/gridtune/level.hpp:1: grid/mask.hpp is not public\n"
            "src/formats/a.cpp:2: this reads the disk; ask Files\n"
            "src/formats/a.cpp:3: a flag is spelled here; use Message::suggesting\n"
            "src/grid/a.cpp:1: search/wave.hpp is not in this layer or an earlier one\n"
            "src/misc/a.cpp:1: this file is in no layer\n"
            "src/rules/a.cpp:1: gridtune/tune.hpp is not in this layer or an earlier one\n");
}

}  // namespace
}  // namespace gridtune::test
