// Each command calls the service, and shows the answer.
#pragma once

#include "common/arguments.hpp"
#include "common/console.hpp"

namespace gridtune::app {

Exit run(const InspectCommand& command, const Input& input);
Exit run(const CheckCommand& command, const Input& input);
Exit run(const TuneCommand& command, const Input& input);
Exit run(const EditCommand& command, const Input& input);
Exit run(const EscapeCommand& command, const Input& input);
Exit run(const CheckerboardCommand& command, const Input& input);
Exit run(const ConvertCommand& command, const Input& input);
Exit run(const JudgeCommand& command, const Input& input);
Exit run(const StressCommand& command, const Input& input);

}  // namespace gridtune::app
