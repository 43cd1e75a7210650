// Starts the built programs as Windows does, with no shell between.
#pragma once

#include <memory>
#include <thread>

#include <windows.h>

#include "support/program.hpp"

namespace gridtune::test {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Opens a file as another program would.
Handle open_file(const std::filesystem::path& file, DWORD access, DWORD sharing,
                 DWORD creation = OPEN_EXISTING);

/// Waits for something that another process is about to do.
[[nodiscard]] bool eventually(const std::function<bool()>& has_happened);

/// A running gridtune.exe, which is ended if it outlives this.
class Child {
 public:
  enum class Output : std::uint8_t { files, console };

  /// Standard input is the file `.stdin` in `folder`. The other two are `.stdout` and `.stderr`
  /// there; or else all are a console, and what a terminal would be sent goes to `.stdout`.
  Child(const std::filesystem::path& folder, const std::string& arguments, Output output);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  void press_ctrl_c();
  void kill();
  [[nodiscard]] bool is_running() const;
  /// Returns the exit code.
  int wait();

 private:
  void close_console();

  Handle process_{nullptr, CloseHandle};
  Handle keyboard_{nullptr, CloseHandle};
  HPCON console_ = nullptr;
  std::thread screen_;
};

class OnWindows : public InFolder {
 protected:
  /// `arguments` are as typed at a Command Prompt.
  [[nodiscard]] Child start(const std::string& arguments,
                            Child::Output output = Child::Output::files) const {
    return {path(""), arguments, output};
  }
  Outcome finish(Child& child) const { return {child.wait(), get(".stdout"), get(".stderr")}; }
  Outcome run(const std::string& arguments, const std::string& input = "") {
    put(".stdin", input);
    Child child = start(arguments);
    return finish(child);
  }
  /// Whether it comes to print that.
  [[nodiscard]] bool shows(const std::string& text, const std::string& stream = ".stdout") const {
    return eventually([&] { return get(stream).find(text) != std::string::npos; });
  }
};

}  // namespace gridtune::test
