// What keeps other programs and signals from coming between a check and a rename.
#pragma once

#include <csignal>
#include <filesystem>

#include "formats/disk/stream.hpp"

namespace gridtune {

/// Keeps every other gridtune, in this process or another, from replacing a file. Editors do not
/// take it.
class ReplacementLock {
 public:
  /// Throws if the file exists and may not be written, or stays locked for too long.
  explicit ReplacementLock(const std::filesystem::path& file);

 private:
  bool try_lock(const std::filesystem::path& file);

  std::shared_ptr<void> held_;
};

/// Holds back from this thread the signals that ask a program to end, and lets them in afterwards.
class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

#ifndef _WIN32
  [[nodiscard]] static sigset_t endings();

 private:
  sigset_t before_{};
#endif
};

}  // namespace gridtune
