// Starts the built programs as Windows does, with no shell between.
#pragma once

#include <memory>

#include <windows.h>

#include "support/program.hpp"

namespace gridtune::test {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Opens a file as another program would.
Handle open_file(const std::filesystem::path& file, DWORD access, DWORD sharing,
                 DWORD creation = OPEN_EXISTING);

/// Waits for something that another process is about to do.
[[nodiscard]] bool eventually(const std::function<bool()>& has_happened);

/// A fresh console for this process, which the programs that it starts share from then on.
class Screen {
 public:
  Screen();

  [[nodiscard]] const Handle& input() const { return input_; }
  [[nodiscard]] const Handle& output() const { return output_; }
  [[nodiscard]] DWORD mode() const;
  /// Its rows, run together. Wine keeps escape codes there as text, where Windows obeys them.
  [[nodiscard]] std::string text() const;
  /// Whether it comes to show that.
  [[nodiscard]] bool shows(const std::string& part) const;
  static void press_ctrl_c();

 private:
  Handle input_{nullptr, CloseHandle};
  Handle output_{nullptr, CloseHandle};
};

/// A running gridtune.exe, which is ended if it outlives this.
class Child {
 public:
  Child(const std::filesystem::path& folder, const std::string& arguments, const Handle& in,
        const Handle& out, const Handle& err);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { kill(); }

  void kill();
  [[nodiscard]] bool is_running() const;
  /// Returns the exit code.
  int wait();

 private:
  Handle process_{nullptr, CloseHandle};
};

class OnWindows : public InFolder {
 protected:
  void TearDown() override;

  /// `arguments` are as typed at a Command Prompt. The streams are the files `.stdin`, `.stdout`
  /// and `.stderr`.
  [[nodiscard]] Child start(const std::string& arguments) const;
  [[nodiscard]] Child start(const std::string& arguments, const Screen& screen) const {
    return {path(""), arguments, screen.input(), screen.output(), screen.output()};
  }
  Outcome finish(Child& child) const { return {child.wait(), get(".stdout"), get(".stderr")}; }
  Outcome run(const std::string& arguments, const std::string& input = "");
  /// Whether it comes to print that.
  [[nodiscard]] bool prints(const std::string& stream, const std::string& part) const;
};

}  // namespace gridtune::test
