// What the library's and the programs' calls to Windows share.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string>
#include <system_error>

#include <io.h>
#include <windows.h>

namespace gridtune::disk {

inline HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// `ask` fills a buffer and returns the length, or 0 on failure.
std::wstring ask_for_name(const auto& ask) {
  // The longest that any path can be.
  constexpr DWORD room = 32768;
  std::wstring name(room, L'\0');
  name.resize(std::min(ask(name.data(), room), room));
  return name;
}

/// In the words of the other systems where there are any, which are not translated.
inline std::error_condition cause_of(DWORD failure) {
  if (failure == ERROR_PATH_NOT_FOUND) failure = ERROR_FILE_NOT_FOUND;
  return std::system_category().default_error_condition(static_cast<int>(failure));
}

}  // namespace gridtune::disk
