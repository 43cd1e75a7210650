// The files that a job writes: that none replaces what it should not, and the writing itself.
#pragma once

#include <span>

#include "gridtune/files.hpp"

#include "service/front_end.hpp"

namespace gridtune::service {

struct Output {
  std::string file;  ///< `-` is standard output.
  std::string what;  ///< Such as "the picture".
  /// The input that it is allowed to be, since that is how one asks for a file to be changed.
  std::filesystem::path may_replace{};
};

/// By any two names, through links or not, and whether or not the file exists yet.
[[nodiscard]] bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Throws Error if an output is the same file as another, or as one of `inputs`, of which the first
/// is the level.
void require_distinct(std::span<const FileVersion> inputs, std::span<const Output> outputs);

/// Returns false, with nothing written, unless all of `read_from` are current.
bool write_output(const std::string& file, std::string_view bytes, const FrontEnd& front,
                  std::span<const FileVersion> read_from = {});

}  // namespace gridtune::service
