// The thread that saves holds these signals back, but any other would take them. So all hold them
// back, and one thread waits for them. On Windows a save holds them back from all threads.
#include "studio/signals.hpp"

#include <thread>

#include "formats/disk/system.hpp"

namespace gridtune::app {

void end_only_between_saves([[maybe_unused]] Workspace& workspace) {
#ifndef _WIN32
  const sigset_t endings = disk::HeldSignals::endings();
  pthread_sigmask(SIG_BLOCK, &endings, nullptr);
  std::thread([&workspace, endings] {
    // It comes round again only for a signal that the program was started to ignore.
    for (int signal = 0; sigwait(&endings, &signal) == 0;) {
      const auto no_save = workspace.lock();
      pthread_sigmask(SIG_UNBLOCK, &endings, nullptr);
      static_cast<void>(std::raise(signal));
      pthread_sigmask(SIG_BLOCK, &endings, nullptr);
    }
  }).detach();
#endif
}

}  // namespace gridtune::app
