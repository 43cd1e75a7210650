// A solution that does what its argument says.
#include <cstdio>
#include <string>

#include <windows.h>

int main(int argc, char** argv) {
  const std::string what = argc > 1 ? argv[1] : "";
  if (what == "echo") {
    for (int i = 2; i < argc; ++i) std::printf("<%s>", argv[i]);
  } else if (what == "crash") {
    RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, nullptr);
  } else if (what == "flood") {
    while (std::puts("1") >= 0) {
    }
  } else if (what == "hold") {
    // For as long as this lives, the file cannot be deleted.
    CreateFileA("held", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS, 0, nullptr);
    Sleep(INFINITE);
  } else if (what == "spawn" || what == "spawn-and-hang") {
    std::string line = '"' + std::string(argv[0]) + "\" hold";
    STARTUPINFOA start{};
    start.cb = sizeof start;
    PROCESS_INFORMATION child{};
    if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &start,
                       &child) == 0)
      return 1;
    while (GetFileAttributesA("held") == INVALID_FILE_ATTRIBUTES) Sleep(1);
    std::puts("1");
    if (what != "spawn") Sleep(INFINITE);
  } else {
    return 3;
  }
}
