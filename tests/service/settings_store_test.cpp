// One level's settings, spliced into a gridtune.toml.
#include "service/settings_store.hpp"

#include "service/settings_finder.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

using service::SettingValues;

class SettingsStore : public InFolder {
 protected:
  [[nodiscard]] std::string stored(const std::string& before, const SettingValues& wanted,
                                   const std::string& file = "a.tmx",
                                   const std::optional<std::string>& level = {}) const {
    return with_level_settings(path("gridtune.toml"), before,
                               service::Subject{to_name(path(file)), level}, wanted);
  }

  SettingValues read_back(const std::string& bytes, const std::string& file,
                          const std::string& level = "") {
    put("gridtune.toml", bytes);
    return service::SettingsFinder({}).find(to_name(path(file)), level).values;
  }
};

const SettingValues start_at_1_2{{"start", {"1,2"}}};
const std::string own_override = "[[override]]\nfiles = \"a.tmx\"\nstart = \"1,2\"\n";

TEST_F(SettingsStore, ALevelGetsAnOverrideOfItsOwn) {
  EXPECT_EQ(stored("", start_at_1_2), own_override);
  EXPECT_EQ(stored("length = 9 # no line end", start_at_1_2),
            "length = 9 # no line end\n\n" + own_override);
  EXPECT_EQ(stored("", {{"fire-delay", {"3"}}, {"repaint", {"true"}}}, "maps/w.ldtk", "Cave"),
            "[[override]]\nfiles = \"maps/w.ldtk\"\nlevel = \"Cave\"\nrepaint = true\n"
            "fire-delay = 3\n");
}

TEST_F(SettingsStore, WhatIsGivenAlreadyIsNotSaidAgain) {
  const std::string shared = "start = ['1,2'] # all of them\n";
  EXPECT_EQ(stored(shared, start_at_1_2), shared);
  EXPECT_EQ(stored(shared + "\n" + replace_all(own_override, "1,2", "3,3"), start_at_1_2), shared);
  EXPECT_EQ(stored(shared, {{"start", {}}}),
            shared + "\n[[override]]\nfiles = \"a.tmx\"\nstart = []\n");
}

TEST_F(SettingsStore, EveryCommentSurvives) {
  const std::string before = R"(# Our game
[[override]] # the hub
files = "a.tmx" # é
lock = [ # keep
  "1,1", # the "#" sign
]
fire   =  '2,2'   # hot

# The caves
[[override]]
files = "caves/*"
length = 9
)";
  EXPECT_EQ(stored(before, {{"lock", {"3,3"}}, {"fire", {}}, {"start", {"1,2"}}}), R"(# Our game
[[override]] # the hub
files = "a.tmx" # é
lock = [
  # keep
  # the "#" sign
  "3,3",
]
# hot
start = "1,2"

# The caves
[[override]]
files = "caves/*"
length = 9
)");
}

TEST_F(SettingsStore, ALaterOverrideThatWouldWinIsFollowed) {
  const std::string before = replace_all(own_override, "1,2", "0,0") +
                             "[[override]]\nfiles = \"*.tmx\"\nstart = \"5,5\"\n";
  EXPECT_EQ(stored(before, start_at_1_2), before + "\n" + own_override);
}

TEST_F(SettingsStore, InlineOverridesStayInline) {
  EXPECT_EQ(stored("override = [{ files = 'a.tmx', length = 3 }] # all\n", start_at_1_2),
            "override = [{ files = 'a.tmx', length = 3, start = \"1,2\" }] # all\n");
  EXPECT_EQ(stored("override = [\n  { files = 'b.tmx', length = 3 }, # b\n]\n", start_at_1_2),
            "override = [\n  { files = 'b.tmx', length = 3 },\n"
            "  { files = \"a.tmx\", start = \"1,2\" }, # b\n]\n");
}

TEST_F(SettingsStore, ASettingOfOneValueIsUnsaid) {
  const SettingValues unsaid{{"wall-tile", {}}, {"diagonals", {}}};
  const std::string shared = "diagonals = 'always'\n";
  EXPECT_EQ(stored(shared, unsaid), shared);
  EXPECT_EQ(stored(stored(shared, {{"wall-tile", {"3"}}, {"diagonals", {"never"}}}), unsaid),
            shared);
  EXPECT_EQ(stored("override = [{wall-tile = 3, files = 'a.tmx', diagonals = 'always' }]", unsaid),
            "override = [{ files = 'a.tmx' }]");
}

TEST_F(SettingsStore, TheFileKeepsTheWayItWasSaved) {
  const auto before = as_people_save("# ours\nlength = 9\n");
  for (const auto& [name, bytes] : before) {
    if (bytes.ends_with('\r')) continue;  // That is no line end in TOML.
    const std::string after = stored(bytes, start_at_1_2);
    const std::string_view end_mark = bytes.ends_with('\x1A') ? "\x1A" : "";
    EXPECT_THAT(after, StartsWith(bytes.substr(0, bytes.size() - end_mark.size()))) << name;
    EXPECT_TRUE(after.ends_with(end_mark)) << name;
    EXPECT_EQ(read_back(after, "a.tmx"), (SettingValues{{"length", {"9"}}, {"start", {"1,2"}}}))
        << name;
  }
  EXPECT_EQ(stored("length = 9\r\n", start_at_1_2),
            replace_all("length = 9\n\n" + own_override, "\n", "\r\n"));
}

TEST_F(SettingsStore, OddNamesReadBack) {
  const SettingValues wanted{{"walls", {"layer:a \"b\" \\ é #", "layer:'c'"}}};
  for (const std::string name : {"map [old].tmx", "a*b.tmx", "carte é #1.tmx", "\"q\".tmx"})
    EXPECT_EQ(read_back(stored("", wanted, name, name), name, name), wanted) << name;
}

TEST_F(SettingsStore, AFileThatIsNotSoundIsRefusedByItsLine) {
  EXPECT_THAT(error_from([&] { return stored("\nstart = [", start_at_1_2); }),
              HasSubstr("gridtune.toml:2"));
}

TEST_F(SettingsStore, EachLevelReadsWhatWasLastStoredForIt) {
  for_all(40, 12, [&](Dice& dice, int size) {
    std::string bytes =
        "fire = '0,0' # one\n\n[[override]] # two\nfiles = '*.ldtk'\nlock = '9,9'\n";
    std::map<std::string, SettingValues> expected;
    for (const std::string level : {"A", "B", "C"}) expected[level] = read_back(bytes, "w.ldtk");
    for (int step = 0; step < size; ++step) {
      const std::string level(1, static_cast<char>('A' + dice.roll(0, 2)));
      const std::string name = std::array{"start", "fire", "lock"}[dice.roll(0, 2)];
      service::Values values(dice.chance(20) ? 30 : dice.roll(0, 2));
      for (std::string& value : values) value = dice.chance(50) ? "0,0" : "9,9";
      bytes = stored(bytes, {{name, values}}, "w.ldtk", level);
      expected[level].erase(name);
      if (!values.empty()) expected[level][name] = values;
    }
    for (const auto& [level, values] : expected)
      EXPECT_EQ(read_back(bytes, "w.ldtk", level), values) << bytes;
    EXPECT_THAT(bytes, StartsWith("fire = '0,0' # one\n\n[[override]] # two\n"));
  });
}

}  // namespace
}  // namespace gridtune::test
