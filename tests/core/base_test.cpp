#include <algorithm>

#include "gridtune/error.hpp"

#include "base/cpu.hpp"
#include "base/strings.hpp"
#include "support/testing.hpp"

#ifdef GRIDTUNE_X86_TARGETS
#include <hwy/detect_targets.h>
#include <hwy/ops/set_macros-inl.h>
#endif

namespace gridtune::test {
namespace {

TEST(Messages, AFrontEndWordsTheOptionsThatAnErrorSuggests) {
  const Message cause = "try " + Message::suggesting("walls", R"(layer:"A")") + " or " +
                        Message::suggesting("wall-tile");
  const Error error = Error(cause, {.line = 3}).in_file("a.tmx");
  EXPECT_STREQ(error.what(), R"(a.tmx:3: try walls = "layer:\"A\"" or wall-tile)");
  EXPECT_THAT(error.cause().suggestions(),
              ElementsAre(Suggestion{"walls", R"(layer:"A")"}, Suggestion{"wall-tile"}));
  EXPECT_EQ(error.cause().text([](const Suggestion& each) { return "<" + each.option + ">"; }),
            "try <walls> or <wall-tile>");
}

#ifdef GRIDTUNE_X86_TARGETS
TEST(Processor, ATargetNeedsEveryFeatureThatHighwayCompilesItWith) {
  EXPECT_THAT(targets_for([](std::string_view) { return true; }),
              ElementsAre(CpuTarget::avx2, CpuTarget::sse4, CpuTarget::baseline));
  for (const auto& [target, features] :
       {std::pair{CpuTarget::avx2, HWY_TARGET_STR_AVX2}, {CpuTarget::sse4, HWY_TARGET_STR_SSE4}}) {
    for (const std::string_view missing : split_list(features)) {
      EXPECT_THAT(targets_for([&](std::string_view feature) { return feature != missing; }),
                  Not(testing::Contains(target)))
          << missing;
    }
  }
}
#endif

bool matches_by_recursion(std::string_view pattern, std::string_view text) {
  if (pattern.empty()) return text.empty();
  if (pattern[0] == '*' && matches_by_recursion(pattern.substr(1), text)) return true;
  if (text.empty() || (pattern[0] != '*' && pattern[0] != '?' && pattern[0] != text[0]))
    return false;
  return matches_by_recursion(pattern.substr(pattern[0] == '*' ? 0 : 1), text.substr(1));
}

TEST(Wildcards, MatchAsTheirDefinitionSays) {
  for_all(2000, 8, [](Dice& dice, int size) {
    const auto word = [&](int last_letter) {
      std::string letters(dice.roll(0, size), ' ');
      for (char& letter : letters) letter = "ab*?"[dice.roll(0, last_letter)];
      return letters;
    };
    const std::string pattern = word(3);
    const std::string text = word(2);
    EXPECT_EQ(matches_wildcards(pattern, text), matches_by_recursion(pattern, text))
        << pattern << " " << text;
  });
}

#ifdef __aarch64__
TEST(Cpu, ArmRunsTheNeonKernels) { EXPECT_EQ(to_string(best_target()), "NEON"); }
#endif

}  // namespace
}  // namespace gridtune::test
