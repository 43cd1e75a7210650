#include <fmt/core.h>

#include "base/strings.hpp"
#include "cli/display.hpp"
#include "service/ci_reports.hpp"

namespace gridtune::app {
namespace {

Exit outcome_of(const service::Verdict& verdict) {
  return verdict.error ? Exit::bad_input : verdict.failures.empty() ? Exit::yes : Exit::no;
}

void print_verdict(const CheckCommand& command, const Input& input,
                   const service::Verdict& verdict) {
  const auto& [subject, error, notes, failures, known] = verdict;
  if (command.format == "github") print(github_annotations(verdict, as_flag));
  if (error) return static_cast<void>(refuse(input, subject, *error));
  if (!notes.empty()) {
    const service::FrontEnd front = front_end(input);
    for (const Message& note : notes) front.note(subject, note);
  }
  if (input.json) {
    service::JsonObject json = report(subject, failures);
    print_json(known ? json.add("known_failures", *known) : json);
  } else if (command.format == "text") {
    print_line((failures.empty() ? "pass " : "FAIL ") + title_of(subject));
    print_failures(failures);
  }
}

}  // namespace

Exit run(const CheckCommand& command, const Input& input) {
  const service::CheckJob job{input.files, static_cast<std::size_t>(command.threads),
                              command.update_baseline};
  service::CheckResult result;
  try {
    result = service::check(job, input.preferences, front_end(input));
  } catch (const Error& error) {
    result.errors = {error};
  }
  std::vector<service::Verdict>& verdicts = result.verdicts;

  Exit exit = Exit::yes;
  std::map<Exit, int> counts;
  int known = 0;
  for (const service::Verdict& verdict : verdicts) {
    print_verdict(command, input, verdict);
    ++counts[outcome_of(verdict)];
    known += verdict.known.value_or(0);
    exit = worse(exit, outcome_of(verdict));
  }
  // These are reported as a level's error is, so that whatever reads the output still can.
  for (const Error& error : result.errors) {
    const std::string& file = error.place().file;
    print_verdict(command, input,
                  verdicts.emplace_back(
                      service::Verdict{{file.empty() ? input.files.front() : file}, error}));
    exit = Exit::bad_input;
  }
  if (command.format == "junit") print(junit_report(verdicts, as_flag));
  if (!input.json && !counts.empty()) {
    print_line(fmt::format("levels: {} passed, {} failed, {} unreadable{}", counts[Exit::yes],
                           counts[Exit::no], counts[Exit::bad_input],
                           known == 0 ? "" : "; " + count_of(known, "known failure")),
               command.format == "junit" ? stderr : stdout);
  }
  return exit;
}

}  // namespace gridtune::app
