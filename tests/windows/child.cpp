#include "windows/child.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/disk/system.hpp"

namespace gridtune::test {
namespace {

/// Long enough for a busy machine, since it is only ever waited out by a test that fails.
constexpr std::chrono::seconds patience(30);

constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE;

BOOL WINAPI ignore_event(DWORD /*event*/) { return TRUE; }

HANDLE inherited(const Handle& handle) {
  SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return handle.get();
}

}  // namespace

Handle open_file(const std::filesystem::path& file, DWORD access, DWORD sharing, DWORD creation) {
  const HANDLE handle = CreateFileW(file.c_str(), access, sharing, nullptr, creation, 0, nullptr);
  EXPECT_NE(handle, INVALID_HANDLE_VALUE) << to_name(file) << ": " << GetLastError();
  return {handle, CloseHandle};
}

bool eventually(const std::function<bool()>& has_happened) {
  return disk::keep_trying(patience, has_happened);
}

Screen::Screen() {
  FreeConsole();
  EXPECT_NE(AllocConsole(), 0);
  // A program inherits the order to ignore Ctrl-C, but not a handler that does.
  SetConsoleCtrlHandler(nullptr, FALSE);
  SetConsoleCtrlHandler(ignore_event, TRUE);
  input_ = open_file("CONIN$", GENERIC_READ | GENERIC_WRITE, shared);
  output_ = open_file("CONOUT$", GENERIC_READ | GENERIC_WRITE, shared);
}

DWORD Screen::mode() const {
  DWORD mode = 0;
  GetConsoleMode(output_.get(), &mode);
  return mode;
}

std::string Screen::text() const {
  std::wstring cells(1 << 16, L'\0');
  DWORD count = 0;
  ReadConsoleOutputCharacterW(output_.get(), cells.data(), cells.size(), {0, 0}, &count);
  const std::u8string text = std::filesystem::path(cells.substr(0, count)).u8string();
  return std::string(trim(std::string(text.begin(), text.end())));
}

bool Screen::shows(const std::string& part) const {
  return eventually([&] { return contains(text(), part); });
}

void Screen::press_ctrl_c() { GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0); }

Child::Child(const std::filesystem::path& folder, const std::string& arguments, const Handle& in,
             const Handle& out, const Handle& err) {
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = inherited(in);
  start.hStdOutput = inherited(out);
  start.hStdError = inherited(err);
  const std::filesystem::path program = to_path(GRIDTUNE_PROGRAM_DIR "/gridtune.exe");
  std::wstring line = to_path("gridtune " + arguments).native();
  PROCESS_INFORMATION child{};
  EXPECT_NE(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, /*bInheritHandles=*/TRUE,
                           0, nullptr, folder.c_str(), &start, &child),
            0);
  CloseHandle(child.hThread);
  process_.reset(child.hProcess);
}

void Child::kill() {
  TerminateProcess(process_.get(), 1);
  WaitForSingleObject(process_.get(), INFINITE);
}

bool Child::is_running() const { return WaitForSingleObject(process_.get(), 0) == WAIT_TIMEOUT; }

int Child::wait() {
  EXPECT_TRUE(eventually([this] { return !is_running(); }));
  DWORD exit = 0;
  GetExitCodeProcess(process_.get(), &exit);
  return static_cast<int>(exit);
}

// A folder cannot go while a program that is ending still works in it.
void OnWindows::TearDown() {
  EXPECT_TRUE(eventually([this] {
    std::error_code in_use;
    std::filesystem::remove_all(path("").parent_path(), in_use);
    return !in_use;
  }));
}

Child OnWindows::start(const std::string& arguments) const {
  constexpr DWORD free_to_go = shared | FILE_SHARE_DELETE;
  return {path(""), arguments, open_file(path(".stdin"), GENERIC_READ, free_to_go, OPEN_ALWAYS),
          open_file(path(".stdout"), GENERIC_WRITE, free_to_go, CREATE_ALWAYS),
          open_file(path(".stderr"), GENERIC_WRITE, free_to_go, CREATE_ALWAYS)};
}

Outcome OnWindows::run(const std::string& arguments, const std::string& input) {
  put(".stdin", input);
  Child child = start(arguments);
  return finish(child);
}

bool OnWindows::prints(const std::string& stream, const std::string& part) const {
  return eventually([&] { return contains(get(stream), part); });
}

}  // namespace gridtune::test
