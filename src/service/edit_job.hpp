// Making the edits that the user names, and saving them.
#pragma once

#include "gridtune/rules.hpp"

#include "service/editor.hpp"
#include "service/outputs.hpp"

namespace gridtune::service {

struct EditJob {
  std::vector<std::string> to_wall{};  ///< Selectors.
  std::vector<std::string> to_floor{};
  Destination to{};
  /// What the caller will write afterwards, such as a picture.
  std::vector<Output> other_outputs{};
};

struct EditOutcome {
  TuneResult result;  ///< As if the tuner had chosen the edits, and proved nothing of them.
  std::optional<EditFault> fault;  ///< The first editing rule that they break.
  std::vector<Edit> unpainted;
};

/// A broken editing rule is a note. Throws Error if there is nothing to do or nowhere to write, if
/// a selector names nothing, or if the edits contradict one another or cannot be written.
[[nodiscard]] EditOutcome run(const EditJob& job, const Editor& editor);

}  // namespace gridtune::service
