// Windows will not replace a file that another program has open, unless that program allows it.
#include "base/file_names.hpp"
#include "windows/child.hpp"

namespace gridtune::test {
namespace {

class Replacing : public OnWindows {
 protected:
  void SetUp() override {
    OnWindows::SetUp();
    put("levels/a.txt", hook);
  }

  /// As the C library and Qt open a file.
  [[nodiscard]] Handle open_in_editor(DWORD access = GENERIC_READ) const {
    return open_file(path("levels/a.txt"), access, FILE_SHARE_READ | FILE_SHARE_WRITE);
  }
  [[nodiscard]] std::ptrdiff_t count_files() const {
    return std::distance(std::filesystem::directory_iterator(path("levels")), {});
  }
  /// The temporary file shows that a run has come to its write.
  [[nodiscard]] bool comes_to_write() const {
    return eventually([this] { return count_files() == 2; });
  }
  void expect_only(const std::string& level) const {
    EXPECT_EQ(get("levels/a.txt"), level);
    EXPECT_EQ(count_files(), 1);
  }

  const std::string tune_ = R"(tune levels\a.txt --length 2 --in-place)";
};

TEST_F(Replacing, AFileThatStaysOpenIsLeftAsItWas) {
  const Handle editor = open_in_editor();
  const Outcome outcome = run(tune_);
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(outcome.err,
            "levels/a.txt: cannot write: another program has the file open; close it there\n");
  expect_only(hook);
}

TEST_F(Replacing, WaitsForAProgramThatSoonLetsGo) {
  Handle editor = open_in_editor();
  Child child = start(tune_);
  ASSERT_TRUE(comes_to_write());
  editor.reset();
  EXPECT_EQ(child.wait(), 0);
  expect_only(hook_cut);
}

TEST_F(Replacing, WhatTheEditorSavesMeanwhileIsKept) {
  Handle editor = open_in_editor(GENERIC_WRITE);
  Child child = start(tune_);
  ASSERT_TRUE(comes_to_write());
  const std::string edited = replace_all(hook, "#...#", "#._.#");
  DWORD size = static_cast<DWORD>(edited.size());
  WriteFile(editor.get(), edited.data(), size, &size, nullptr);
  // It has seen the change once it gives its write up.
  EXPECT_THAT(finish(child).err, HasSubstr("has changed on disk"));
  editor.reset();
  expect_only(edited);
}

TEST_F(Replacing, AFileThatNoOtherMayEvenReadIsNamed) {
  const Handle editor = open_file(path("levels/a.txt"), GENERIC_READ, 0);
  EXPECT_THAT(run(tune_).err, StartsWith("levels/a.txt: another program has the file open"));
}

TEST_F(Replacing, AReadOnlyFileStaysAsItIs) {
  SetFileAttributesW(path("levels/a.txt").c_str(), FILE_ATTRIBUTE_READONLY);
  EXPECT_EQ(run(tune_).err, "levels/a.txt: cannot write: the file is read-only\n");
  expect_only(hook);
  SetFileAttributesW(path("levels/a.txt").c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST_F(Replacing, CtrlCWaitsForTheWriteAndLeavesNoTemporaryFile) {
  const Handle editor = open_in_editor();
  const Screen screen;
  Child child = start(R"(edit levels\a.txt --to-floor 2,1 --in-place)", screen);
  ASSERT_TRUE(comes_to_write());
  Screen::press_ctrl_c();
  EXPECT_NE(child.wait(), 2);
  // It ended as soon as the write had, before it could say that the write failed.
  EXPECT_EQ(screen.text(), "");
  expect_only(hook);
}

}  // namespace
}  // namespace gridtune::test
