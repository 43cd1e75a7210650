// Text in other spellings, tables, and files of several levels.
#include "support/documents.hpp"
#include "support/program.hpp"

namespace gridtune::test {
namespace {

using Spellings = Documents;

TEST_F(Spellings, ObviousOnesNeedNoOption) {
  for (const char* text :
       {"####\n#S E\n# ##\n", "####\n#A.B\n#.##\n", "%%%%\n%P F\n% %%\n", "XXXX\nXS G\nX XX\n",
        "****\n*S E\n* **\n", "████\n█S░F\n█░██\n", "⬛️⬛️⬛️⬛️\n⬛️S⬜F\n⬛️⬜⬛️⬛️\n",
        "1111\n1S0E\n1011\n", "3 4\n1 1 1 1\n1 S 0 E\n1 0 1 1\n", "  ####\n  #S F\n  # ##\n",
        "# # # #\n# S   F\n#   # #\n"}) {
    EXPECT_EQ(shown("a.txt", text), "####\n#S.F\n#.##\n") << text;
    EXPECT_EQ(shown("a.txt", load("a.txt", text).rewrite(opening({2, 2})).bytes),
              "####\n#S.F\n#..#\n");
  }
  EXPECT_EQ(shown("a.txt", "@@@\n@..\n"), "###\n#..\n");
  EXPECT_THAT(load("a.txt", "#A.B\n####\n").notes(),
              ElementsAre("using start = \"value:A\"", "using finish = \"value:B\""));
}

TEST_F(Spellings, OthersAreListedWithAnOptionThatWorks) {
  EXPECT_EQ(
      refusal("a.txt", "TRTT\nRgdT\nTTTT\n"),
      "a.txt:1:1: nothing says which cells are walls; the cells are 'T' (8), 'R' (2), 'g' (1), "
      "'d' (1); name the walls, as in walls = \"value:T,R\"");
  EXPECT_THAT(refusal("a.txt", "####\n#S~F\n"), StartsWith("a.txt:2:3: stray character '~'"));
  EXPECT_EQ(shown("a.txt", "####\n#S~F\n", {.movement = {.cost = {"3:value:~"}}}).substr(5, 4),
            "#S_F");
  EXPECT_THAT(refusal("a.txt", "+-+\n| |\n+-+\n"), HasSubstr("use thin-walls"));
  EXPECT_EQ(refusal("a.txt", "##\n#\xDB\n"), "a.txt:2:2: stray byte 0xDB; save the file as UTF-8");
  EXPECT_EQ(shown("a.txt", "a ,\na,,\naaa\n", {.walls = {"value:blank,comma"}}), ".##\n.##\n...\n");
}

TEST_F(Spellings, RowsMayBeRaggedOnlyWhereASpaceIsACell) {
  const std::string ragged = " ###\n## #\n#\n";
  EXPECT_EQ(shown("a.txt", ragged), ".###\n##.#\n#...\n");
  EXPECT_EQ(load("a.txt", ragged).rewrite(closing({2, 2})).bytes, " ###\n## #\n# #\n");
  EXPECT_EQ(shown("a.txt", "#  #\n    \n#  #\n"), "#..#\n....\n#..#\n");
  // A column of nothing but space would be taken for an indent.
  EXPECT_THAT(error_from([&] { return load("a.txt", " # #\n#  #\n").rewrite(opening({0, 1})); }),
              HasSubstr("would not read back"));
  EXPECT_THAT(refusal("a.txt", "###\n#.\n###\n"), HasSubstr("row 2 has 2 cells where 3"));
  EXPECT_THAT(refusal("a.txt", "  ###\n  #.\n  ###\n"), HasSubstr("row 2 has 2 cells where 3"));
  EXPECT_THAT(refusal("a.txt", "111\n10\n111\n"), HasSubstr("row 2 has 2 cells where 3"));
  EXPECT_THAT(refusal("a.txt", "1 1 1 1\n1 0 1\n1 1 1 1\n1 1 1 1\n"),
              HasSubstr("row 2 has 3 cells where 4"));
  EXPECT_EQ(shown("a.txt", "###\n#.\n", {.walls = {"value:#"}}), "###\n#..\n");
}

TEST_F(Spellings, BoxesAndGoalsAreNeitherWalledUpNorCopied) {
  const std::string puzzle = "######\n#@$#.#\n# *  #\n######\n";
  for (const ReadOptions& options : {ReadOptions{}, ReadOptions{.walls = {"value:#"}}}) {
    const Document document = load("a.xsb", puzzle, options);
    EXPECT_EQ(to_text(document.level()), "######\n#S_#_#\n#._..#\n######\n");
    EXPECT_EQ(document.rewrite(opening({3, 1})).bytes, replace_all(puzzle, "$#", "$ "));
    EXPECT_THAT(document.objects_locking(std::vector<Point>{{2, 1}}), ElementsAre("value:$"));
  }
}

TEST_F(Spellings, EmptyCellsAreFloorUnlessSomethingElseIs) {
  EXPECT_EQ(shown("a.csv", "1,,1,1\n,,,\n,,1\n"), "#.##\n....\n..#.\n");
  EXPECT_EQ(load("a.csv", "1,,1,1\n1\n").rewrite(closing({2, 1})).bytes, "1,,1,1\n1,,1\n");
  EXPECT_EQ(shown("a.csv", "0,,1\n0,1,1\n", {.walls = {"value:1"}}), "..#\n.##\n");
}

TEST_F(Spellings, ASheetsTitlesAndStraySeparatorsChangeNothing) {
  for (const char* text :
       {"My level\nby me\n1,1,1\n1,0,1\n1,0,0\n1,1,1",
        "name,cave\nby,me\n\n1,1,1\n1,0,1\n1,0,0\n1,1,1", ",A,B,C\n,#,#,#\n,#,.,#\n,#,.,.\n,#,#,#",
        "1,1,1\n1,0,1\n\n1,0,0,\n1,1,1,",
        "MATLAB export\n\t1\t1\t1\n\t1\t0\t1\n\t\n1\t0\t0\n1\t1\t1"})
    EXPECT_EQ(shown("a.csv", text), "###\n#.#\n#..\n###\n") << text;
  EXPECT_EQ(shown("a.tsv", "#\t\t#\n\t\t\n#\t#\t#\n"), "#.#\n...\n###\n");
  EXPECT_EQ(shown("a.csv", "#,#,#\n#,,#\n,,\n#,,\n#,#,#\n"), "###\n#.#\n...\n#..\n###\n");
  EXPECT_THAT(load("a.csv", ",,,\n1,,1\n1,1,1\n").notes(),
              ElementsAre(HasSubstr("empty rows and columns")));
}

TEST_F(Spellings, AnEmptyFirstColumnIsNotAComment) {
  EXPECT_EQ(shown("a.txt", ";1\n;0\n;1\n"), "#\n.\n#\n");
  EXPECT_EQ(shown("a.txt", "; 1; 0\n; 0; 0\n"), "#.\n..\n");
  EXPECT_EQ(shown("a.txt", "; 1\n###\n#..\n; the end\n"), "###\n#..\n");
}

TEST_F(Spellings, AHeadersNumbersMayBeAnyDistanceApart) {
  EXPECT_EQ(shown("a.txt", "2" + std::string(200, ' ') + "3\n###\n#..\n"), "###\n#..\n");
}

TEST_F(Spellings, RowAndColumnNumbersAreNotCells) {
  for (const char* text :
       {",0,1\n0,1,0\n1,0,0\n", "y,1,2\n1,1,0\n2,0,0\n", ",0.0,1.0\n0.0,1.0,0.0\n1.0,0.0,0.0\n"})
    EXPECT_EQ(shown("a.csv", text), "#.\n..\n") << text;
  EXPECT_EQ(shown("a.csv", "0,1,2,3\n1,0,0,1\n"), "#..#\n");
  EXPECT_EQ(shown("a.csv", "0,1\n1,0\n2,0\n3,1\n"), "#\n.\n.\n#\n");
  EXPECT_EQ(shown("a.csv", "1,2,3,4,5\n6,0,0,0,7\n"), "#####\n#...#\n");
  EXPECT_EQ(shown("a.csv", "0,1,2,3\n3,-1,-1,3\n"), "####\n#..#\n");
  EXPECT_EQ(shown("a.csv", "0,1,2,3\n4,5,6,7\n"), ".###\n####\n");
}

class SeveralLevels : public Program {
 protected:
  static std::size_t count_in(const std::string& text, const std::string& file = "a.txt") {
    return LevelFile(text, file).level_names().size();
  }
};

TEST_F(SeveralLevels, AreBlocksWithTitlesStartsOrOtherWidths) {
  EXPECT_EQ(count_in("#S#\n#.#\n\n#S#\n#F#\n"), 2);
  EXPECT_EQ(count_in("##\n..\n\n###\n...\n"), 2);
  EXPECT_EQ(count_in("2 2\n##\n..\n2 2\n..\n##\n0 0\n"), 2);
  EXPECT_EQ(count_in("12\n" + replace_all(std::string(12, '@'), "@", "1 1\n@\n")), 12);
  EXPECT_EQ(LevelFile("One: a\n###\n#.#\n---\nTwo: b\n###\n", "a").load(0).level().height(), 2);
  EXPECT_EQ(count_in("First\n1,0\n0,0\nSecond\n1,1\n0,0\n", "a.csv"), 2);
  for (const std::string title :
       {"; 7", "Level 7", "7", "# The Cellar", "[level7]", "-- Room: 7 --", "// seven"}) {
    for (const std::string rows : {"\n#####\n#   #\n", "\n11111\n10001\n"})
      EXPECT_EQ(count_in(title + rows + title + rows + "\n" + title + rows), 3) << title << rows;
  }
  for (const char* one : {"#S#\n#.#\n\n#.#\n#F#\n", "S.\n\nS.\n\n.F\n", "4 2\nS.\n..\n\nS.\n.F\n",
                          "Title\n##\n..\n\n..\n"})
    EXPECT_EQ(count_in(one), 1) << one;
}

TEST_F(SeveralLevels, AreAnyBlocksOnceALevelIsAskedFor) {
  put("a.txt", "###\n...\n\n#.#\n###\n");
  EXPECT_EQ(run("convert a.txt -").out, "###\n...\n#.#\n###\n");
  EXPECT_THAT(run("convert a.txt -").err,
              HasSubstr("read as one level; --level 1 takes the first"));
  EXPECT_EQ(run("convert a.txt - --level 2").out, "#.#\n###\n");
  expect_refusal(run("convert a.txt - --level 3"), "the levels are 1, 2");
  EXPECT_EQ(run("convert a.txt - --level Cellar").exit, 0);
  EXPECT_EQ(run("edit a.txt --level 2 --to-floor 0,0 --in-place").exit, 0);
  EXPECT_EQ(get("a.txt"), "###\n...\n\n..#\n###\n");
}

TEST_F(SeveralLevels, AreTunedOneAtATime) {
  const std::string titled = "; 0\n" + hook + "\n; 1\n";
  put("a.txt", titled + hook);
  expect_refusal(run("tune a.txt --length 2"), "the file has 2 levels");
  EXPECT_EQ(run("tune a.txt --length 2 --level 2 --in-place").exit, 0);
  EXPECT_EQ(get("a.txt"), titled + hook_cut);
}

}  // namespace
}  // namespace gridtune::test
