// Only the wide functions are used, since the others go through a code page that has few scripts.
#include <algorithm>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// This needs the one above.
#include <shellapi.h>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "common/system.hpp"
#include "formats/disk/system.hpp"
#include "formats/disk/windows.hpp"

namespace gridtune::app {
namespace {

namespace fs = std::filesystem;
using disk::handle_of;

// Each takes at most three bytes for a unit, or a unit for a byte.
std::wstring widened(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string narrowed(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size = static_cast<int>(wide.size());
  text.resize(
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr));
  return text;
}

std::string without_case(std::string_view name) {
  std::wstring wide = widened(name);
  CharLowerBuffW(wide.data(), static_cast<DWORD>(wide.size()));
  return narrowed(wide);
}

/// As a POSIX shell has it, with wildcards in any part, none of which matches a leading dot.
std::vector<fs::path> matching(const fs::path& pattern) {
  // The question mark of \\?\C: is no wildcard.
  const std::string whole = to_name(pattern);
  if (!has_wildcards(whole.substr(whole.starts_with("//?") ? 3 : 0))) return {pattern};
  const std::string last = to_name(pattern.filename());
  std::vector<fs::path> found;
  for (const fs::path& folder : matching(pattern.parent_path())) {
    if (!has_wildcards(last)) {
      const fs::path path = folder / pattern.filename();
      if (disk::kind_of(path) != Files::Kind::missing) found.push_back(path);
      continue;
    }
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? L"." : folder, ignored)) {
      const std::string name = to_name(entry.path().filename());
      if (name.starts_with('.') == last.starts_with('.') &&
          matches_wildcards(without_case(last), without_case(name)))
        found.push_back(folder / entry.path().filename());
    }
  }
  return found;
}

/// Nothing unless the stream is a console. `_isatty` would take NUL for one.
std::optional<DWORD> console_mode(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 ? std::optional(mode) : std::nullopt;
}

/// The console outlives the program, so it is left as it was found.
class ConsoleColours {
 public:
  ConsoleColours() {
    if (before_) SetConsoleMode(handle_of(stdout), *before_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  ConsoleColours(const ConsoleColours&) = delete;
  ConsoleColours& operator=(const ConsoleColours&) = delete;
  ~ConsoleColours() {
    if (before_) SetConsoleMode(handle_of(stdout), *before_);
  }

 private:
  std::optional<DWORD> before_ = console_mode(stdout);
};

fs::path own_folder() {
  const fs::path program = disk::ask_for_name(
      [](wchar_t* name, DWORD room) { return GetModuleFileNameW(nullptr, name, room); });
  return program.parent_path();
}

/// Has `process` end when this one does, however that comes about. A browser that it starts stays.
void tie_to_this_process(HANDLE process) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
  const HANDLE job = CreateJobObjectW(nullptr, nullptr);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, process);
}

/// The other program gets each event too, and this one must outlast it.
BOOL WINAPI leave_to_the_other(DWORD event) {
  // Windows ends a program as soon as it has answered any but these two.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

std::vector<std::string> command_line(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(narrowed(wide[i]));
  LocalFree(wide);
  return words;
}

std::vector<std::string> files_named(const std::string& word) {
  // "My maps\" arrives with a quote for its backslash, and no name can have a quote in it.
  const std::string pattern = word.substr(0, word.size() - (word.ends_with('"') ? 1 : 0));
  std::vector<std::string> files;
  for (const fs::path& path : matching(to_path(pattern))) files.push_back(to_name(path));
  if (files.empty()) throw Error("no file matches this pattern", {word});
  std::ranges::sort(files);
  return files;
}

void prepare_streams() {
  for (std::FILE* stream : {stdout, stderr})
    static_cast<void>(_setmode(_fileno(stream), _O_BINARY));
  // Into a file or a pipe it would be buffered, and the studio's notes would never arrive.
  static_cast<void>(std::setvbuf(stderr, nullptr, _IONBF, 0));
  static const ConsoleColours colours;
}

bool write_to(std::FILE* stream, std::string_view bytes) {
  if (!is_terminal(stream))
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
  const std::wstring text = widened(bytes);
  DWORD written = 0;
  return text.empty() || WriteConsoleW(handle_of(stream), text.data(),
                                       static_cast<DWORD>(text.size()), &written, nullptr) != 0;
}

bool is_terminal(std::FILE* stream) { return console_mode(stream).has_value(); }

// Every console that takes escape codes has all colours; the legacy one would print the codes.
Colours colours_of(std::FILE* terminal) {
  const DWORD mode = console_mode(terminal).value_or(0);
  return (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0 ? Colours::all : Colours::none;
}

std::optional<Point> terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stdout), &screen) == 0) return std::nullopt;
  const SMALL_RECT& window = screen.srWindow;
  return Point{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

// One that an editor has made for the program may have no window, and so nobody to close it.
bool has_own_terminal() {
  DWORD first = 0;
  return is_terminal(stdin) && is_terminal(stderr) && GetConsoleProcessList(&first, 1) == 1 &&
         GetConsoleWindow() != nullptr;
}

// Windows cannot replace a process, and the C library's stand-in neither quotes nor waits.
void hand_over(const std::string& /*self*/, const std::string& name,
               std::span<const std::string> words) {
  const fs::path program = own_folder() / to_path(name + ".exe");
  std::wstring line = L'"' + program.native() + L'"';
  for (const std::string& word : words) line += L' ' + widened(quoted_for_windows(word));

  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION other{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, /*bInheritHandles=*/TRUE,
                     CREATE_SUSPENDED, nullptr, nullptr, &start, &other) == 0) {
    const std::error_condition cause = disk::cause_of(GetLastError());
    throw Error("cannot start the studio: " + cause.message(), {to_name(program)});
  }
  tie_to_this_process(other.hProcess);
  SetConsoleCtrlHandler(leave_to_the_other, TRUE);
  ResumeThread(other.hThread);
  WaitForSingleObject(other.hProcess, INFINITE);
  DWORD exit = 0;
  GetExitCodeProcess(other.hProcess, &exit);
  std::exit(static_cast<int>(exit));
}

bool open_browser(const std::string& address) {
  // The function keeps the results up to this for its failures.
  constexpr std::intptr_t last_failure = 32;
  return reinterpret_cast<std::intptr_t>(ShellExecuteW(nullptr, L"open", widened(address).c_str(),
                                                       nullptr, nullptr, SW_SHOWNORMAL)) >
         last_failure;
}

}  // namespace gridtune::app
