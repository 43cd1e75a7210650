// The verdicts of a check, in the forms that build servers read.
#pragma once

#include "service/check_job.hpp"

namespace gridtune::service {

/// GitHub Actions' workflow commands: a line for each failure, or for the error.
[[nodiscard]] std::string github_annotations(const Verdict& verdict, const Wording& wording);

/// A JUnit XML document with a test case for each level.
[[nodiscard]] std::string junit_report(std::span<const Verdict> verdicts, const Wording& wording);

}  // namespace gridtune::service
