// GCC's <filesystem> knows no links, devices or network shares on Windows, so this asks the system.
#include "formats/disk/windows.hpp"

#include <atomic>
#include <cstring>
#include <mutex>
#include <vector>

#include <fcntl.h>

#include "base/file_names.hpp"
#include "formats/disk/failure.hpp"
#include "formats/disk/system.hpp"

namespace gridtune::disk {
namespace {

namespace fs = std::filesystem;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

[[noreturn]] void throw_windows_error(DWORD failure) {
  if (failure == ERROR_INVALID_NAME)
    throw Error("on Windows a name cannot have any of < > : \" | ? * in it");
  const std::error_condition cause = cause_of(failure);
  throw std::system_error(cause.value(), cause.category());
}

/// Null on failure. Whatever gridtune has open, an editor can still write or replace.
Handle try_open(const fs::path& path, DWORD access, DWORD creation = OPEN_EXISTING) {
  const HANDLE handle =
      CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, creation, access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0, nullptr);
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

/// A device's begins with \\.\, as NUL's and a pipe's do.
std::wstring full_name(const fs::path& path) {
  return ask_for_name([&](wchar_t* name, DWORD room) {
    return GetFullPathNameW(path.empty() ? L"." : path.c_str(), room, name, nullptr);
  });
}

/// Empty if the file has none, as a pipe has not.
fs::path final_path(HANDLE file) {
  const std::wstring name = ask_for_name(
      [&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(file, text, room, 0); });
  constexpr std::wstring_view share = LR"(\\?\UNC\)";
  constexpr std::wstring_view drive = LR"(\\?\)";
  if (name.starts_with(share)) return LR"(\\)" + name.substr(share.size());
  return name.starts_with(drive) ? name.substr(drive.size()) : name;
}

/// What its folder says of it.
std::optional<WIN32_FIND_DATAW> entry_for(const fs::path& path) {
  WIN32_FIND_DATAW entry{};
  const HANDLE search = FindFirstFileW(path.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return std::nullopt;
  FindClose(search);
  return entry;
}

fs::path spelt_as_on_disk(const fs::path& whole) {
  if (!has_folder_above(whole)) {
    std::wstring top = whole.native();
    CharUpperBuffW(top.data(), 1);
    return top;
  }
  const std::optional<WIN32_FIND_DATAW> entry = entry_for(whole);
  return spelt_as_on_disk(whole.parent_path()) / (entry ? entry->cFileName : whole.filename());
}

/// The only rename that replaces a file while another program reads it. Windows 10 has it on NTFS.
bool rename_as_posix_does(const fs::path& from, const fs::path& to) {
  // Not every SDK has names for these: FileRenameInfoEx, and its flags to replace and for POSIX.
  constexpr auto extended_rename = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
  constexpr DWORD flags = 0x1 | 0x2;
  const std::wstring name = full_name(to);
  const std::size_t name_bytes = name.size() * sizeof(wchar_t);
  std::vector<std::byte> storage(sizeof(FILE_RENAME_INFO) + name_bytes);
  auto* const request = reinterpret_cast<FILE_RENAME_INFO*>(storage.data());
  std::memcpy(storage.data(), &flags, sizeof flags);
  request->FileNameLength = static_cast<DWORD>(name_bytes);
  std::memcpy(&storage[offsetof(FILE_RENAME_INFO, FileName)], name.data(), name_bytes);
  const Handle file = try_open(from, DELETE);
  return file && SetFileInformationByHandle(file.get(), extended_rename, request,
                                            static_cast<DWORD>(storage.size())) != 0;
}

std::mutex changing_holders;
std::atomic<int> holders = 0;

/// Windows calls this on a thread of its own, and then whatever would have handled the event.
BOOL WINAPI wait_for_holders(DWORD /*event*/) {
  while (holders > 0) Sleep(1);
  return FALSE;
}

}  // namespace

Files::Kind kind_of(const fs::path& path) {
  if (path.empty()) return Files::Kind::missing;
  if (full_name(path).starts_with(LR"(\\.\)")) return Files::Kind::other;
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return Files::Kind::missing;
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Files::Kind::folder : Files::Kind::file;
}

bool is_left_out_of_walks(const fs::path& path) {
  const WIN32_FIND_DATAW entry = entry_for(path).value_or(WIN32_FIND_DATAW{});
  const auto is = [&](DWORD attribute) { return (entry.dwFileAttributes & attribute) != 0; };
  // OneDrive's folders are reparse points too, with a tag of another kind. Wine gives no tag.
  const DWORD tag = entry.dwReserved0;
  const bool is_link =
      is(FILE_ATTRIBUTE_REPARSE_POINT) && (tag == 0 || IsReparseTagNameSurrogate(tag));
  return is(FILE_ATTRIBUTE_DIRECTORY) && (is_link || is(FILE_ATTRIBUTE_HIDDEN));
}

fs::path whole_path(const fs::path& path) {
  return kind_of(path) == Files::Kind::other ? path : spelt_as_on_disk(full_name(path));
}

fs::path real_path(const fs::path& path) {
  const fs::path whole = full_name(path);
  if (kind_of(whole) == Files::Kind::other) return whole;
  if (const Handle file = try_open(whole, 0)) {
    const fs::path found = final_path(file.get());
    return found.empty() ? whole_path(whole) : found;
  }
  if (!has_folder_above(whole)) return whole;
  return real_path(whole.parent_path()) / whole.filename();
}

fs::path follow_links(fs::path path) { return real_path(path); }

fs::path path_of_standard_input() {
  const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  return GetFileType(input) == FILE_TYPE_DISK ? final_path(input) : fs::path(L"CON");
}

bool is_same_name(const fs::path& a, const fs::path& b) {
  return CompareStringOrdinal(a.c_str(), -1, b.c_str(), -1, /*bIgnoreCase=*/TRUE) == CSTR_EQUAL;
}

std::int64_t count_hard_links(const fs::path& file) {
  if (kind_of(file) != Files::Kind::file) return 0;
  BY_HANDLE_FILE_INFORMATION about{};
  GetFileInformationByHandle(try_open(file, 0).get(), &about);
  return about.nNumberOfLinks;
}

Stream open_stream(const fs::path& path, Access access) {
  const bool reads = access == Access::read;
  Handle file(nullptr, CloseHandle);
  const bool is_free = keep_trying(longest_brief_use, [&] {
    file = try_open(path, reads ? GENERIC_READ : GENERIC_WRITE,
                    access == Access::write_new_file ? CREATE_NEW : OPEN_EXISTING);
    const DWORD failure = GetLastError();
    if (!file && failure != ERROR_SHARING_VIOLATION) throw_windows_error(failure);
    return file != nullptr;
  });
  if (!is_free) throw Error(in_use);
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()),
                                         reads ? _O_RDONLY : _O_WRONLY);
  Stream stream(descriptor < 0 ? nullptr : _fdopen(descriptor, reads ? "rb" : "wb"));
  if (!stream) throw_errno();
  return stream;
}

std::FILE* standard_input() {
  static_cast<void>(_setmode(_fileno(stdin), _O_BINARY));
  return stdin;
}

std::int64_t size_of(std::FILE* stream) {
  LARGE_INTEGER size{};
  if (GetFileType(handle_of(stream)) == FILE_TYPE_DISK) GetFileSizeEx(handle_of(stream), &size);
  return size.QuadPart;
}

// An editor could not shorten a file while it was mapped.
std::optional<Mapping> try_mapping(std::FILE* /*stream*/) { return std::nullopt; }

void flush_to_disk(std::FILE* stream) {
  if (_commit(_fileno(stream)) != 0) throw_errno();
}

void copy_permissions(const fs::path& from, const fs::path& to, std::FILE* /*stream*/) {
  DWORD size = 0;
  GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<std::byte> rights(size);
  if (GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, rights.data(), size, &size) != 0)
    SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, rights.data());
}

// A lock on the file itself would keep it from being renamed over. Files that only share a name
// also share this mutex, and wait a moment for each other.
std::shared_ptr<void> try_lock(const fs::path& file) {
  const std::wstring name = (L"gridtune " + file.filename().native()).substr(0, MAX_PATH - 1);
  Handle mutex(CreateMutexW(nullptr, FALSE, name.c_str()), CloseHandle);
  if (!mutex || WaitForSingleObject(mutex.get(), 0) == WAIT_TIMEOUT) return nullptr;
  std::shared_ptr<void> lock(mutex.release(), [](HANDLE held) {
    ReleaseMutex(held);
    CloseHandle(held);
  });
  const DWORD attributes = GetFileAttributesW(file.c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0)
    throw Error("cannot write: the file is read-only");
  // A rename would go past the file's own rights, so this asks for the one that a write needs.
  if (!try_open(file, GENERIC_WRITE) && GetLastError() == ERROR_ACCESS_DENIED)
    throw_windows_error(ERROR_ACCESS_DENIED);
  return lock;
}

bool try_replace(const fs::path& from, const fs::path& to) {
  if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return true;
  const DWORD failure = GetLastError();
  if (failure != ERROR_ACCESS_DENIED && failure != ERROR_SHARING_VIOLATION)
    throw_windows_error(failure);
  return rename_as_posix_does(from, to);
}

// Windows changes its list of handlers only between events. So while an event waits here, no thread
// may change it, and the last holder stays in its destructor until the event has had its effect.
HeldSignals::HeldSignals() {
  const std::scoped_lock lock(changing_holders);
  if (holders++ == 0) SetConsoleCtrlHandler(wait_for_holders, TRUE);
}

HeldSignals::~HeldSignals() {
  const std::scoped_lock lock(changing_holders);
  if (--holders == 0) SetConsoleCtrlHandler(wait_for_holders, FALSE);
}

}  // namespace gridtune::disk
