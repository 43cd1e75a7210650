#include "windows/child.hpp"

#include <array>

#include "base/file_names.hpp"
#include "formats/disk/system.hpp"

namespace gridtune::test {
namespace {

/// Long enough for a busy machine, since it is only ever waited out by a test that fails.
constexpr std::chrono::seconds patience(60);

std::pair<Handle, Handle> make_pipe() {
  HANDLE from = nullptr;
  HANDLE to = nullptr;
  CreatePipe(&from, &to, nullptr, 0);
  return {Handle(from, CloseHandle), Handle(to, CloseHandle)};
}

void copy_to_the_end(const Handle& from, const Handle& to) {
  std::array<char, 4096> block{};
  for (DWORD size = 0; ReadFile(from.get(), block.data(), block.size(), &size, nullptr) != 0;)
    WriteFile(to.get(), block.data(), size, &size, nullptr);
}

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

Child::Child(const std::filesystem::path& folder, const std::string& arguments, Output output) {
  constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const Handle in = open_file(folder / ".stdin", GENERIC_READ, shared, OPEN_ALWAYS);
  Handle out = open_file(folder / ".stdout", GENERIC_WRITE, shared, CREATE_ALWAYS);
  const Handle err = open_file(folder / ".stderr", GENERIC_WRITE, shared, CREATE_ALWAYS);

  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> attributes(size);
  STARTUPINFOEXW start{};
  start.StartupInfo.cb = sizeof start;
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  if (output == Output::console) {
    auto [keys, keyboard] = make_pipe();
    auto [screen, text] = make_pipe();
    EXPECT_EQ(CreatePseudoConsole({200, 50}, keys.get(), text.get(), 0, &console_), S_OK);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE,
                              console_, sizeof console_, nullptr, nullptr);
    keyboard_ = std::move(keyboard);
    screen_ = std::thread(copy_to_the_end, std::move(screen), std::move(out));
  } else {
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = inherited(in);
    start.StartupInfo.hStdOutput = inherited(out);
    start.StartupInfo.hStdError = inherited(err);
  }

  const std::filesystem::path program = to_path(GRIDTUNE_PROGRAM_DIR "/gridtune.exe");
  std::wstring line = to_path("gridtune " + arguments).native();
  PROCESS_INFORMATION child{};
  EXPECT_NE(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, output == Output::files,
                           EXTENDED_STARTUPINFO_PRESENT, nullptr, folder.c_str(),
                           &start.StartupInfo, &child),
            0);
  DeleteProcThreadAttributeList(start.lpAttributeList);
  CloseHandle(child.hThread);
  process_.reset(child.hProcess);
}

Child::~Child() {
  if (is_running()) kill();
  close_console();
}

void Child::press_ctrl_c() {
  DWORD written = 0;
  WriteFile(keyboard_.get(), "\x03", 1, &written, nullptr);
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
  close_console();
  return static_cast<int>(exit);
}

void Child::close_console() {
  if (console_ == nullptr) return;
  ClosePseudoConsole(std::exchange(console_, nullptr));
  screen_.join();
}

}  // namespace gridtune::test
