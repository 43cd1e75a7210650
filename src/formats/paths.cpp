#include "formats/paths.hpp"

#include <algorithm>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

fs::path real(const fs::path& path) {
  std::error_code error;
  const fs::path found =
      fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, error), error);
  return error ? path : found;
}

}  // namespace

fs::path resolve(const fs::path& owner, const std::string& reference) {
  std::u8string name(reference.begin(), reference.end());
  std::ranges::replace(name, u8'\\', u8'/');
  fs::path beside = owner.parent_path() / name;
  // The owner may be a link to a file that keeps its companions in its own folder.
  std::error_code ignored;
  if (fs::exists(beside, ignored) || !fs::is_symlink(owner, ignored)) return beside;
  return real(owner).parent_path() / name;
}

std::string read_reference(const fs::path& file, const std::string& what) {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored)) {
    throw Error("the " + what + " " + file.string() +
                (fs::exists(file, ignored) ? " is not a file" : " is missing"));
  }
  return read_file(file);
}

std::optional<std::string> rebase(const fs::path& owner, const std::string& reference,
                                  const fs::path& destination) {
  const bool relative = !reference.empty() && reference.find(':') == std::string::npos &&
                        !reference.starts_with('/') && !reference.starts_with('\\');
  if (!relative || real(owner) == real(destination)) return std::nullopt;
  const fs::path target = resolve(owner, reference);
  if (real(resolve(destination, reference)) == real(target)) return std::nullopt;

  const fs::path whole = real(target.parent_path()) / target.filename();
  const std::u8string rebased =
      whole.lexically_proximate(real(destination.parent_path())).generic_u8string();
  return std::string(rebased.begin(), rebased.end());
}

}  // namespace gridtune
