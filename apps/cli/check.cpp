#include <fmt/core.h>

#include "cli/display.hpp"
#include "service/check_job.hpp"

namespace gridtune::app {
namespace {

Exit print_verdict(const Input& input, const service::Verdict& verdict,
                   const service::FrontEnd& front) {
  const auto& [subject, error, notes, failures] = verdict;
  if (error) return refuse(input, subject, *error);
  for (const Message& note : notes) front.note(subject, note);
  if (input.json) {
    print_json(report(subject, failures));
  } else {
    print_line((failures.empty() ? "pass " : "FAIL ") + title_of(subject));
    for (const auto& [rule, message] : failures)
      print_line(fmt::format("  {}: {}", to_string(rule), message));
  }
  return failures.empty() ? Exit::yes : Exit::no;
}

}  // namespace

Exit run(const CheckCommand& command, const Input& input) {
  const service::FrontEnd front = front_end(input);
  Exit exit = Exit::yes;
  std::map<Exit, int> counts;
  for (const service::Verdict& verdict :
       service::check(input.files, input.preferences, command.threads, front)) {
    const Exit outcome = print_verdict(input, verdict, front);
    ++counts[outcome];
    exit = worse(exit, outcome);
  }
  if (!input.json) {
    print_line(fmt::format("levels: {} passed, {} failed, {} unreadable", counts[Exit::yes],
                           counts[Exit::no], counts[Exit::bad_input]));
  }
  return exit;
}

}  // namespace gridtune::app
