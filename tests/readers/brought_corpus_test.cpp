// Levels as people bring them, with the readings that are known for them.
#include "gridtune/files.hpp"

#include "formats/json_tree.hpp"
#include "support/program.hpp"

namespace gridtune::test {
namespace {

class BroughtCorpus : public Corpus {
 protected:
  /// Calls `visit(file, options, expected)` for each case, on copies of the files.
  void for_each_case(
      const std::function<void(const std::string&, const std::string&, const Json&)>& visit) {
    ASSERT_EQ(
        shell("cp -RL corpus/cases/inputs corpus/data/brought . && chmod -R u+w inputs brought")
            .exit,
        0);
    for (const std::string folder : {"inputs/", "brought/"}) {
      const auto rows = table(folder + "cases.tsv");
      EXPECT_THAT(rows, Not(IsEmpty()));
      for (const auto& row : rows) {
        SCOPED_TRACE(row[0] + " " + row[1]);
        visit(folder + row[0], " " + row[1], JsonTree(row[2]).root());
      }
    }
  }
};

TEST_F(BroughtCorpus, EveryCaseIsReadRightly) {
  for_each_case([&](const std::string& file, const std::string& options, const Json& expected) {
    if (const std::optional<Json> words = expected.find("refused"))
      return expect_refusal(run("inspect " + file + options), words->text());
    const std::string out = run("inspect --json " + file + options).out;
    for (const Json& figure : expected.children())
      EXPECT_THAT(out, HasSubstr('"' + figure.key() + "\":" + figure.text() + ","));
  });
}

TEST_F(BroughtCorpus, EveryCaseIsTunedAndDiffersOnlyInItsEditedCells) {
  for_each_case([&](const std::string& file, const std::string& options, const Json& expected) {
    if (expected.find("refused")) return;
    const int length = expected.at("length").integer();
    const std::string tuned =
        file +
        (file.ends_with(".jpg") ? ".png" : "-2" + std::filesystem::path(file).extension().string());
    const auto tune_to = [&](int target) {
      return run("tune --json --effort 0.1 " + file + options + " -o " + tuned + " --length " +
                 std::to_string(target));
    };
    Outcome outcome = tune_to(length - 2);
    if (outcome.exit == 1) outcome = tune_to(length + 2);
    ASSERT_EQ(outcome.exit, 0) << outcome.out << outcome.err;
    const JsonTree result(outcome.out);
    EXPECT_EQ(
        run("check " + tuned + options + " --length " + result.root().at("length").text()).exit, 0);

    const std::string before = run("convert " + file + " -" + options).out;
    const std::string after = run("convert " + tuned + " -" + options).out;
    ASSERT_EQ(before.size(), after.size());
    std::size_t changed = 0;
    for (std::size_t i = 0; i < before.size(); ++i) changed += before[i] == after[i] ? 0 : 1;
    EXPECT_EQ(changed, result.root().list("edits").size());
  });
}

}  // namespace
}  // namespace gridtune::test
