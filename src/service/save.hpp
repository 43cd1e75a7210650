// Writing a level over the file that it came from, without losing what anyone else has written.
#pragma once

#include "gridtune/error.hpp"

#include "service/levels.hpp"

namespace gridtune::service {

/// Nothing was written, because the level is no longer the one that was edited.
class ChangedOnDisk : public Error {
 public:
  explicit ChangedOnDisk(const std::filesystem::path& file);
};

/// Throws Error, saying what to do instead, if the level's format cannot be written back.
void require_lossless(const LoadedLevel& level);

using MakeRewrite = std::function<Rewrite(const Document&)>;

/// If only other levels of the file have changed since `level` was loaded, makes the rewrite again
/// from the new bytes. Throws ChangedOnDisk for any other change, to any file that it was read
/// from. `name` is another name for the level's file, to write under instead. Returns the new
/// version.
std::string save_in_place(LoadedLevel level, const MakeRewrite& make, const FrontEnd& front,
                          const std::optional<std::string>& name = {});

}  // namespace gridtune::service
