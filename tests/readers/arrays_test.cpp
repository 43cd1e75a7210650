// Arrays in source code, and NumPy's files.
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

using namespace std::string_literals;

class Arrays : public Documents {
 protected:
  static std::string npy(const std::string& type, const std::string& shape,
                         const std::string& items, const std::string& by_columns = "False") {
    const std::string header = "{'descr': '" + type + "', 'fortran_order': " + by_columns +
                               ", 'shape': (" + shape + "), }\n";
    return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + items;
  }
};

TEST_F(Arrays, AreFoundInAnyLanguage) {
  for (const char* code : {
           "[[1,1,1],[0,0,2],[1,0,1]]",
           "array([[ True,  True,\n   True],\n [False, False, True],\n [True, False, True]], "
           "dtype=bool)",
           "[1, 1, 1]\n[0, 0, 1]\n[1, 0, 1]\n",
           "STEPS = [(0, 1), (1, 0)]\n'''It is 3 by 3.\n\nSee (1, 2).'''\nm = ((1, 1, 1), (0, 0, "
           "1), (1, 0, 1))  # [9]\n",
           "const a = { name: 'x]', rows: [['#','#','#'], /* [1,2] */ ['.','.','#'], "
           "['#','.','#'],] };",
           "#define N 3\nfloat m[N][N] = {{1.f,1.f,1.f},{0.f,0.f,1e+2f},{1.f,0.f,1.f}};\nint f() { "
           "g(1, 2); g(3, 4); }",
           "{{1,1,1},{0,0,1},{1,0,1}}",
           "return { -- the map\n{1,1,1},{0,0,1},{1,0,1} }",
           "let m = vec![vec![1u, 1u, 1u], vec![0u, 0u, 1u], vec![1u, 0u, 1u]];",
           R"(char *m[] = {"###\n", "..#\n", "#.#\n"};)",
           "m\u00A0=\u00A0[\n\u00A0\u00A0[1,\u00A01,\u00A01],\n\u00A0\u00A0[0,0,1],\n\u00A0[1,0,1]"
           "]",
           "char *m =\n  \"###\"  // top, then\n  \"..#\"\n  \"#.#\";\nchar *name = \"---\";",
           "const m = '###\\n' +\n  '..#\\n' +\n  '#.#';\nconst steps = [[0, 1], [1, 0]];",
           "wstring m = L\"\";\nm += L\"###\";\nm += L\"..#\";\nm += L\"#.#\";\n",
           "title = 'The cave'\nm[0] = '###'\nm[1] = '..#'\nm[2] = '#.#'\n",
           "auto m = R\"(\n###\n..#\n#.#\n)\";",
           R"({"name": "Two\nlines", "map": "\n###\r\n..#\r\n#.#\r\n"})",
           R"({"data": ["#","#","#",".",".","#","#",".","#"], "height": 3, "width": 3})",
           "MAP_W = 3\nMAP_H = 3\nTILE_W = 16\nm = [1, 1, 1, 0, 0,\n  1, 1, 0, 1]\n",
           "m = \"\"\"\\\n###\n  #\n# #\n\"\"\"\n",
       }) {
    EXPECT_EQ(shown("level", code), "###\n..#\n#.#\n") << code;
    EXPECT_EQ(shown("level", load("level", code).rewrite(opening({1, 0})).bytes), "#.#\n..#\n#.#\n")
        << code;
  }
}

TEST_F(Arrays, AValueKeepsItsQuotesAndItsSpelling) {
  EXPECT_EQ(load("a.py", "m = [[W, '.'], [W, '.']]").rewrite(closing({1, 0})).bytes,
            "m = [[W, W], [W, '.']]");
  EXPECT_EQ(
      load("a.json", R"([[1, "S"], [1, 0]])", {.wall_tile = "X"}).rewrite(closing({1, 1})).bytes,
      R"([[1, "S"], [1, "X"]])");
  const Document document = load("a.py", "m = [[1, _], [1, _]]");
  EXPECT_EQ(to_text(document.level()), "#.\n#.\n");
  EXPECT_EQ(document.rewrite(opening({0, 0})).bytes, "m = [[_, _], [1, _]]");
}

TEST_F(Arrays, RowsOfLettersCountIfThereIsNothingElse) {
  const std::string letters = "names = ['SFF', 'FHF', 'HFG']\n";
  EXPECT_EQ(shown("a.py", letters, {.walls = {"value:H"}}), "S..\n.#.\n#.F\n");
  EXPECT_EQ(shown("a.py", letters + "m = ['###', '# #', '###']"), "###\n#.#\n###\n");
  EXPECT_EQ(shown("a.py", "m = [list('###'), list('# #'), list('###')]"), "###\n#.#\n###\n");
}

TEST_F(Arrays, EachOfSeveralIsALevel) {
  const std::string code = "a = [[[1,0],[0,0]], [[1,1],[0,0]]]";
  const LevelFile file(code, "a.py");
  EXPECT_THAT(file.level_names(), ElementsAre("1", "2"));
  EXPECT_EQ(file.load(1).rewrite(opening({0, 0})).bytes, replace_all(code, "1,1", "0,1"));
  EXPECT_EQ(
      LevelFile(R"({"levels": [["###", "# #"], ["# #", "###"]]})", "a.json").level_names().size(),
      2);
}

TEST_F(Arrays, AFlatListHasTheSizeThatStandsBesideIt) {
  const std::string both = R"([{"data": [1,1,0,0,0,1], "cols": 2, "rows": 3},
                               {"cols": 3.0, "rows": "2", "data": [1,1,0,0,0,1]}])";
  EXPECT_EQ(to_text(LevelFile(both, "a.json").load(0).level()), "##\n..\n.#\n");
  EXPECT_EQ(to_text(LevelFile(both, "a.json").load(1).level()), "##.\n..#\n");
  const LevelFile layered("m = {w: 2, h: 2, layers: [[1,1,1,1], [1,0,0,0]]}", "a.js");
  EXPECT_EQ(to_text(layered.load(1).level()), "#.\n..\n");
  EXPECT_THAT(refusal("a.js", "m = {w: 2, h: 2, data: [1,0,0,0,1]}"), HasSubstr("no grid here"));
}

TEST_F(Arrays, JoinedStringsCountOnlyWhereThereIsNoArray) {
  const std::string banner = "print('=====')\nprint('= ! =')\nprint('=====')\n";
  EXPECT_EQ(shown("a.py", banner + "m = ['###', '# #', '###']"), "###\n#.#\n###\n");
  EXPECT_THAT(refusal("a.py", "usage = 'Play with:\\n  the arrows\\n  or the mouse'"),
              HasSubstr("no grid here"));
  const LevelFile file(R"(["###\n#.#\n###", "#.#\n#.#\n###"])", "a.json");
  EXPECT_EQ(to_text(file.load(1).level()), "#.#\n#.#\n###\n");
}

TEST_F(Arrays, FaultsArePlaced) {
  EXPECT_EQ(refusal("a.js", "m = [\n[1,1,1],\n[1,0],\n[1,1,1]]"),
            "a.js:3:2: row 2 has 2 cells where 3 are expected");
  EXPECT_THAT(refusal("a.txt", "[[1 1 ... 1]\n ...\n [1 0 ... 1]]"),
              StartsWith("a.txt:2:2: the '...' stands for"));
  EXPECT_THAT(refusal("a.js", "m = [[W, W],\n[W, _]]; x = [[A, B], [A, A]"),
              HasSubstr("never closed"));
  EXPECT_THAT(refusal("a.js", "m = [[WALL, WALL],\n[WALL, AIR]]"),
              HasSubstr("walls = \"value:WALL\""));
  for (const std::string row : {"[1, {\"door\": 1}, 1]", "[1, -x, 1]", "[1]", "[]", "wall_row"}) {
    EXPECT_THAT(refusal("a.js", "m = [[1,1,1], [1,0,1],\n" + row + ", [1,1,1]]"),
                StartsWith("a.js:2:1: this stands among the rows"))
        << row;
  }
  EXPECT_THAT(refusal("a.py", "x = 3\nprint(x)\n"), HasSubstr("there is no grid here"));
  EXPECT_THAT(load("a.js", "[[0,-1],[1,0]]").notes(),
              ElementsAre("only 0 is floor, so -1 is a wall"));
}

TEST_F(Arrays, NumpyFilesMayHaveAnyTypeOrderAndAxes) {
  for (const std::string& bytes : {
           npy("|b1", "2, 3", "\1\0\0\1\1\0"s),
           npy("|i1", "1, 2, 3, 1", "\xFE\0\0\7\1\0"s),
           npy("|u1", "2, 3", "\1\1\0\1\0\0"s, "True"),
           npy(">u2", "2, 3", "\1\0\0\0\0\0\0\1\0\1\0\0"s),
           npy("<f4", "2, 3", "\0\0\0\x3F\0\0\0\0\0\0\0\x80\0\0\x80\x3F\0\0\x80\x3F\0\0\0\0"s),
           npy("|S1", "2, 3", "#..##."),
       }) {
    EXPECT_EQ(shown("a.npy", bytes), "#..\n##.\n") << bytes;
    expect_round_trips("a.npy", bytes);
  }
  const std::string stack = npy("|u1", "2, 2, 2", "\1\1\1\1\1\0\0\0"s);
  EXPECT_EQ(LevelFile(stack, "a.npy").load(1).rewrite(closing({1, 1})).bytes,
            stack.substr(0, stack.size() - 1) + '\1');
  EXPECT_THAT(refusal("a.npy", npy("|O", "2, 2", "")), HasSubstr("the array's type is '|O'"));
  EXPECT_THAT(refusal("a.npy", npy("|u1", "4,", "abcd")), HasSubstr("has 1 dimension"));
  EXPECT_THAT(error_from([&] {
                return load("a.npy", stack, {.floor_tile = "300"}).rewrite(opening({0, 0}));
              }),
              HasSubstr("cannot hold '300'"));
}

}  // namespace
}  // namespace gridtune::test
