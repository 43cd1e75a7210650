#include "formats/disk/guards.hpp"

#include <chrono>
#include <thread>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#endif

namespace gridtune {

ReplacementLock::ReplacementLock(const std::filesystem::path& file) {
  // A gridtune holds the lock for one write. Whatever holds it for longer may be waiting for us.
  constexpr std::chrono::seconds longest_wait(20);
  constexpr std::chrono::milliseconds pause(5);
  const auto end = std::chrono::steady_clock::now() + longest_wait;
  while (std::filesystem::exists(file) && !try_lock(file)) {
    if (std::chrono::steady_clock::now() > end)
      throw Error("cannot write: another program keeps the file locked");
    std::this_thread::sleep_for(pause);
  }
}

#ifdef _WIN32

// An open file cannot be renamed over, so the lock is a second file that goes when closed.
bool ReplacementLock::try_lock(const std::filesystem::path& file) {
  open_stream(file, "r+b");
  const HANDLE handle = CreateFileW((file.native() + L".gridtune-lock").c_str(), GENERIC_WRITE, 0,
                                    nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return false;
  held_ = {handle, CloseHandle};
  return true;
}

HeldSignals::HeldSignals() = default;
HeldSignals::~HeldSignals() = default;

#else

namespace {

/// Takes the lock if it can. On a file system without locks, the check has to do alone.
bool is_held_elsewhere(int descriptor) {
#ifdef F_OFD_SETLK
  // This kind does not meet the lock of a script that runs `flock level.tmx gridtune ...`.
  struct flock whole = {};
  whole.l_type = F_WRLCK;
  return fcntl(descriptor, F_OFD_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES);
#else
  return flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
#endif
}

}  // namespace

bool ReplacementLock::try_lock(const std::filesystem::path& file) {
  // A rename would go past a read-only flag, so this asks for the permission that a write needs.
  Stream stream = open_stream(file, "r+b");
  if (is_held_elsewhere(fileno(stream.get()))) return false;
  // The last holder may have put another file under this name since it was opened.
  struct stat locked = {};
  struct stat named = {};
  if (fstat(fileno(stream.get()), &locked) != 0) throw_errno();
  if (stat(file.c_str(), &named) != 0 || locked.st_ino != named.st_ino) return false;
  held_ = std::move(stream);
  return true;
}

sigset_t HeldSignals::endings() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&signals, signal);
  return signals;
}

HeldSignals::HeldSignals() {
  const sigset_t signals = endings();
  pthread_sigmask(SIG_BLOCK, &signals, &before_);
}

HeldSignals::~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

#endif

}  // namespace gridtune
