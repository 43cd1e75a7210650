// The small parts of the service. Its jobs are tested through the command line.
#include "service/json_object.hpp"
#include "service/patterns.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

TEST(Patterns, StarsStayWithinAFolderUnlessDoubled) {
  EXPECT_TRUE(service::matches_pattern("caves/*.tmx", "caves/deep.tmx"));
  EXPECT_FALSE(service::matches_pattern("caves/*.tmx", "caves/old/deep.tmx"));
  EXPECT_TRUE(service::matches_pattern("**/d??p.tmx", "caves/old/deep.tmx"));
  EXPECT_TRUE(service::matches_pattern("**/deep.tmx", "deep.tmx"));
  EXPECT_FALSE(service::matches_pattern("**/deep.tmx", "toodeep.tmx"));
  EXPECT_TRUE(service::matches_pattern("caves/**", "caves/old/deep.tmx"));
}

TEST(Patterns, TheIndexFindsWhatTryingEachWould) {
  std::size_t matches = 0;
  for_all(200, 6, [&](Dice& dice, int size) {
    const auto word = [&](std::string_view letters) {
      std::string text(dice.roll(1, size), ' ');
      for (char& c : text) c = letters[dice.roll(0, static_cast<int>(letters.size()) - 1)];
      return text;
    };
    std::vector<std::string> patterns(20);
    service::PatternIndex index;
    for (std::size_t i = 0; i < patterns.size(); ++i) index.add({patterns[i] = word("ab/**?"), i});

    const std::string path = word("ab/");
    std::vector<std::size_t> expected;
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < patterns.size(); ++i) {
      if (service::matches_pattern(patterns[i], path)) expected.push_back(i);
    }
    for (const auto* entry : index.matching(path)) found.push_back(entry->owner);
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected)) << path;
    matches += found.size();
  });
  EXPECT_GT(matches, 200);
}

TEST(Json, KeysAreEscapedLikeValues) {
  const std::string text = "a\"\\\n\x7F";
  EXPECT_EQ(service::JsonObject().add(text, text).text(), R"({"a\"\\\n\u007F":"a\"\\\n\u007F"})");
}

}  // namespace
}  // namespace gridtune::test
