#include "service/outputs.hpp"

#include <fmt/core.h>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/disk/system.hpp"

namespace gridtune::service {
namespace {

namespace fs = std::filesystem;

/// A file, with what comparing it takes looked up once.
class Identity {
 public:
  // A shell may have opened any file as standard input.
  explicit Identity(const fs::path& path)
      : real_(disk_files()->real_path(path == input_path("-") ? disk::path_of_standard_input()
                                                              : path)),
        kind_(disk_files()->kind(real_)) {}

  /// Whatever is written to a device or a pipe replaces nothing.
  [[nodiscard]] bool is(const Identity& other) const {
    if (kind_ != other.kind_ || kind_ == Files::Kind::other) return false;
    if (kind_ == Files::Kind::missing) return disk::is_same_name(real_, other.real_);
    std::error_code ignored;
    return fs::equivalent(real_, other.real_, ignored);
  }

 private:
  fs::path real_;
  Files::Kind kind_;
};

void require_no_input(std::span<const FileVersion> inputs, const Output& output) {
  for (const FileVersion& input : inputs) {
    if (input.version.empty() || input.file == output.may_replace ||
        !is_same_file(input.file, to_path(output.file)))
      continue;
    throw Error(
        output.what + " would replace " +
            (&input == inputs.data() ? "the level itself" : "a file that the level is read from"),
        {output.file});
  }
}

}  // namespace

bool is_same_file(const fs::path& a, const fs::path& b) { return Identity(a).is(Identity(b)); }

void require_distinct(std::span<const FileVersion> inputs, std::span<const Output> outputs) {
  std::vector<std::pair<Identity, const Output*>> earlier;
  for (const Output& output : outputs) {
    if (output.file == "-") continue;
    require_no_input(inputs, output);
    const Identity identity(to_path(output.file));
    for (const auto& [other_identity, other] : earlier) {
      if (identity.is(other_identity))
        throw Error(other->what + " and " + output.what + " would be the same file", {output.file});
    }
    earlier.emplace_back(identity, &output);
  }
}

bool write_output(const std::string& file, std::string_view bytes, const FrontEnd& front,
                  std::span<const FileVersion> read_from) {
  if (file == "-") {
    front.print(bytes);
    return true;
  }
  const std::int64_t names = disk::count_hard_links(to_path(file));
  if (!write_file_if_current(to_path(file), bytes, read_from)) return false;
  if (names > 1) {
    front.note({file}, fmt::format("this is now a new file; the old contents stay under its {}",
                                   count_of(names - 1, "other hard link")));
  }
  return true;
}

}  // namespace gridtune::service
