// The streams are files, as at the judges, so a solution may read its input with one call or map
// it, and nothing waits on a pipe.
#include "cli/solver.hpp"

#include <system_error>

#include <fmt/core.h>

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "cli/child.hpp"
#include "common/console.hpp"
#include "formats/disk/failure.hpp"

namespace gridtune::app {
namespace {

/// No answer is much longer than its input; this leaves room for stray debugging too.
constexpr std::int64_t spare_output_bytes = 1 << 20;
/// On standard error, debugging is allowed: some fifty characters for each cell of the largest map.
constexpr std::int64_t most_error_bytes = 64 << 20;
/// The cause of a crash is at the end of it.
constexpr std::int64_t kept_error_bytes = 16 << 10;

disk::Stream file_holding(std::string_view bytes) try {
  disk::Stream file = scratch_file();
  // With no buffer, the child's position in the file is the stream's.
  static_cast<void>(std::setvbuf(file.get(), nullptr, _IONBF, 0));
  if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0)
    throw_errno();
  return file;
} catch (const std::system_error& error) {
  throw Error("cannot write a temporary file: " + error.code().message());
}

std::string read_part(std::FILE* file, std::int64_t first, std::int64_t most) {
  std::string bytes(std::min(most, disk::size_of(file) - first), '\0');
  static_cast<void>(std::fseek(file, static_cast<long>(first), SEEK_SET));
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  return bytes;
}

std::string hint_for(const std::string& program, std::error_code cause) {
  const bool is_there = disk::kind_of(to_path(program)) == Files::Kind::file;
  if (is_there && cause == std::errc::no_such_file_or_directory && !contains(program, "/"))
    return "; for the file in this folder, write ./" + program;
  if (is_there) return "; compile a source file first, and put a script's interpreter before it";
  return contains(program, " ") ? "; there is no shell, so give each word on its own" : "";
}

}  // namespace

service::Attempt run_solver(const std::vector<std::string>& command, std::string_view input,
                            service::Seconds time_limit) {
  using service::AttemptStatus;
  const disk::Stream in = file_holding(input);
  const disk::Stream out = file_holding("");
  const disk::Stream err = file_holding("");
  const std::int64_t most_output_bytes = 2 * std::ssize(input) + spare_output_bytes;

  service::Attempt attempt;
  const auto check_sizes = [&] {
    if (disk::size_of(out.get()) > most_output_bytes)
      attempt = {AttemptStatus::endless_output, "it printed far more than any answer holds"};
    if (disk::size_of(err.get()) > most_error_bytes) {
      attempt = {AttemptStatus::endless_output,
                 fmt::format("it printed over {} MiB on standard error", most_error_bytes >> 20)};
    }
  };
  const auto began = std::chrono::steady_clock::now();
  const auto may_go_on = [&] {
    if (std::chrono::steady_clock::now() - began > time_limit) {
      attempt = {AttemptStatus::time_out,
                 fmt::format("it was still running after {:g} s", time_limit.count())};
    }
    check_sizes();
    return attempt.status == AttemptStatus::passed && !was_interrupted();
  };
  try {
    const auto crash = run_child(command, {in.get(), out.get(), err.get()}, may_go_on);
    if (crash && attempt.status == AttemptStatus::passed)
      attempt = {AttemptStatus::crash, "it ended with " + *crash};
  } catch (const std::system_error& error) {
    throw Error(fmt::format("cannot start '{}': {}{}", command.front(), error.code().message(),
                            hint_for(command.front(), error.code())));
  }
  if (was_interrupted()) throw service::Interrupted();
  check_sizes();
  attempt.time = std::chrono::steady_clock::now() - began;
  attempt.output = read_part(out.get(), 0, most_output_bytes);
  attempt.errors =
      read_part(err.get(), std::max<std::int64_t>(0, disk::size_of(err.get()) - kept_error_bytes),
                kept_error_bytes);
  return attempt;
}

}  // namespace gridtune::app
