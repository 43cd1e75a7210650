// No library serves: libuv lets a child's own children go on Windows, Debian 12 has no reproc, and
// its Boost.Process needs Boost.Filesystem, of which it has no Windows build.
#include "cli/child.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/core.h>

#include "formats/disk/failure.hpp"

#ifdef _WIN32
#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/disk/windows.hpp"
#else
#include <cstring>
#include <fstream>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char** environ;
#endif

namespace gridtune::app {
namespace {

/// Between two looks at a child. Each run may seem this much longer.
constexpr int tick_milliseconds = 1;

/// Twice what any of the contests allows. A queue that never empties would otherwise take all the
/// machine's memory well within the time limit.
constexpr std::size_t most_memory_gibibytes = 2;

}  // namespace

#ifdef _WIN32

disk::Stream scratch_file() {
  // `tmpfile` would put it at the root of the drive, where few may write.
  std::array<wchar_t, MAX_PATH> name{};
  GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"gt", 0, name.data());
  disk::Stream file(_wfopen(name.data(), L"w+bTD"));
  if (!file) throw_errno();
  return file;
}

// All that the child starts is in its job, which Windows ends when the last handle to it closes.
std::optional<std::string> run_child(std::vector<std::string> command,
                                     const std::array<std::FILE*, 3>& streams,
                                     const std::function<bool()>& may_go_on) {
  const auto require = [](BOOL succeeded) {
    if (succeeded != 0) return;
    const std::error_condition cause = disk::cause_of(GetLastError());
    throw std::system_error(cause.value(), cause.category());
  };
  using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;
  const Handle job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_JOB_MEMORY;
  limits.JobMemoryLimit = most_memory_gibibytes << 30;
  require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits));
  // The child inherits this, and then crashes without a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);

  std::ranges::replace(command.front(), '/', '\\');
  std::wstring line;
  for (const std::string& word : command) line += to_path(quoted_for_windows(word)).native() + L' ';
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = disk::handle_of(streams[0]);
  start.hStdOutput = disk::handle_of(streams[1]);
  start.hStdError = disk::handle_of(streams[2]);
  PROCESS_INFORMATION child{};
  // In a group of its own it does not get Ctrl-C, which would look like a crash.
  require(CreateProcessW(nullptr, line.data(), nullptr, nullptr, /*bInheritHandles=*/TRUE,
                         CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &start,
                         &child));
  const Handle thread(child.hThread, CloseHandle);
  // Until it is gone, it could still write to the files.
  const std::shared_ptr<void> process(child.hProcess, [](HANDLE handle) {
    TerminateProcess(handle, 1);
    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
  });
  require(AssignProcessToJobObject(job.get(), process.get()));
  ResumeThread(thread.get());
  while (WaitForSingleObject(process.get(), tick_milliseconds) == WAIT_TIMEOUT && may_go_on()) {
  }
  DWORD exit = 0;
  GetExitCodeProcess(process.get(), &exit);
  TerminateJobObject(job.get(), 1);
  if (exit == 0) return std::nullopt;
  if (exit == EXCEPTION_ACCESS_VIOLATION) return "access violation";
  if (exit == EXCEPTION_STACK_OVERFLOW) return "stack overflow";
  return exit > 0xFF ? fmt::format("exit code {:#X}", exit) : fmt::format("exit code {}", exit);
}

#else

namespace {

struct Ending {
  int start_error = 0;
  int status = 0;
  bool took_too_much_memory = false;
};

/// False where there is no /proc.
bool takes_too_much_memory(pid_t process) {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process)) >> mapped_pages >> resident_pages;
  return resident_pages * getpagesize() > most_memory_gibibytes << 30;
}

/// On Linux, those that left the child's process group pass to the keeper as their parents die.
void end_orphans() {
  for (pid_t orphan = 0; std::ifstream("/proc/thread-self/children") >> orphan;) {
    kill(orphan, SIGKILL);
    waitpid(orphan, nullptr, 0);
  }
}

/// Runs in a process of its own, the keeper, which no signal meant for gridtune reaches. It ends
/// the child when gridtune's end of `line` closes, as it does however gridtune dies.
Ending keep(char* const* arguments, const std::array<std::FILE*, 3>& streams, int line) noexcept {
  sigset_t all{};
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  setsid();
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_NAME, "keeper");  // Or else `pkill -9 gridtune` would take it too.
#endif
  // Shrinking a crash repeats it hundreds of times.
  const rlimit no_core_dumps{};
  setrlimit(RLIMIT_CORE, &no_core_dumps);
  // While gridtune is suspended, nothing else keeps endless output from filling the disk.
  const rlimit largest_file{max_file_bytes, max_file_bytes};
  setrlimit(RLIMIT_FSIZE, &largest_file);
  for (int number = 0; number < 3; ++number) {
    if (const int file = fileno(streams[number]); dup2(file, number) != file) close(file);
  }

  posix_spawnattr_t start{};
  posix_spawnattr_init(&start);
  posix_spawnattr_setsigdefault(&start, &all);
  posix_spawnattr_setflags(&start,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  Ending ending{posix_spawnp(&child, arguments[0], nullptr, &start, arguments, environ)};
  if (ending.start_error != 0) return ending;

  pollfd closing{line, POLLIN, 0};
  while (waitpid(child, &ending.status, WNOHANG) == 0) {
    ending.took_too_much_memory = ending.took_too_much_memory || takes_too_much_memory(child);
    if (ending.took_too_much_memory || poll(&closing, 1, tick_milliseconds) > 0)
      kill(child, SIGKILL);
  }
  kill(-child, SIGKILL);
  end_orphans();
  return ending;
}

}  // namespace

disk::Stream scratch_file() {
  disk::Stream file(std::tmpfile());
  if (!file) throw_errno();
  return file;
}

std::optional<std::string> run_child(std::vector<std::string> command,
                                     const std::array<std::FILE*, 3>& streams,
                                     const std::function<bool()>& may_go_on) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> line{};
  const pid_t keeper = socketpair(AF_UNIX, SOCK_STREAM, 0, line.data()) == 0 ? fork() : -1;
  if (keeper < 0) throw_errno();
  const auto [near, far] = line;
  if (keeper == 0) {
    close(near);
    fcntl(far, F_SETFD, FD_CLOEXEC);
    const Ending ending = keep(arguments.data(), streams, far);
    send(far, &ending, sizeof ending, 0);
    _exit(0);
  }
  close(far);
  for (pollfd report{near, POLLIN, 0}; poll(&report, 1, tick_milliseconds) <= 0 && may_go_on();) {
  }
  shutdown(near, SHUT_WR);
  waitpid(keeper, nullptr, 0);
  Ending ending{ECHILD};
  recv(near, &ending, sizeof ending, MSG_DONTWAIT);
  close(near);

  const auto [start_error, status, took_too_much_memory] = ending;
  if (start_error != 0) throw std::system_error(start_error, std::generic_category());
  if (took_too_much_memory) return fmt::format("more than {} GiB of memory", most_memory_gibibytes);
  if (WIFSIGNALED(status))
    return fmt::format("signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) == 0) return std::nullopt;
  return fmt::format("exit code {}", WEXITSTATUS(status));
}

#endif

}  // namespace gridtune::app
