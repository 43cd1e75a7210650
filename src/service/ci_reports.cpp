#include "service/ci_reports.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "service/printable.hpp"

namespace gridtune::service {
namespace {

/// `also` are the characters that end a property, which a message may keep.
std::string for_github(std::string_view text, std::string_view also = "") {
  std::string escaped;
  for (const char c : printable(text)) {
    escaped += c == '%'                   ? "%25"
               : !contains(also, {&c, 1}) ? std::string(1, c)
               : c == ':'                 ? "%3A"
                                          : "%2C";
  }
  return escaped;
}

std::string annotation(const Place& place, std::string_view title, std::string_view message) {
  const std::string file = to_name(normal_path(to_path(place.file)));
  std::string line = "::error file=" + for_github(file, ":,");
  if (place.line > 0) line += fmt::format(",line={}", place.line);
  if (place.column > 0) line += fmt::format(",col={}", place.column);
  return line + ",title=" + for_github(title, ":,") + "::" + for_github(message) + "\n";
}

std::string for_xml(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    escaped += c == '&'   ? "&amp;"
               : c == '<' ? "&lt;"
               : c == '>' ? "&gt;"
               : c == '"' ? "&quot;"
                          : std::string(1, c);
  }
  return escaped;
}

std::string test_case(const Verdict& verdict, const Wording& wording) {
  const std::string opening =
      fmt::format(R"(    <testcase classname="gridtune" name="{}" file="{}")",
                  for_xml(title_of(verdict.subject)), for_xml(input_name(verdict.subject.file)));
  std::string inside;
  if (verdict.error) {
    const Error error(verdict.error->cause().text(wording), verdict.error->place());
    inside = fmt::format(R"(<error message="{0}">{0}</error>)", for_xml(error.what()));
  } else if (!verdict.failures.empty()) {
    // Most readers show only one failure of a case.
    std::string lines;
    for (const Failure& failure : verdict.failures)
      lines += fmt::format("{}: {}\n", to_string(failure.rule), for_xml(failure.message));
    const Failure& first = verdict.failures.front();
    inside = fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", to_string(first.rule),
                         for_xml(first.message), lines);
  }
  return opening + (inside.empty() ? "/>\n" : ">\n      " + inside + "\n    </testcase>\n");
}

}  // namespace

std::string github_annotations(const Verdict& verdict, const Wording& wording) {
  const std::string file = input_name(verdict.subject.file);
  const std::string level = verdict.subject.level ? " in " + *verdict.subject.level : "";
  if (verdict.error) {
    return annotation(verdict.error->in_file(file).place(), "gridtune" + level,
                      verdict.error->cause().text(wording));
  }
  std::string lines;
  for (const Failure& failure : verdict.failures) {
    lines += annotation({file}, fmt::format("gridtune {}{}", to_string(failure.rule), level),
                        failure.message);
  }
  return lines;
}

std::string junit_report(std::span<const Verdict> verdicts, const Wording& wording) {
  const std::string counts = fmt::format(
      R"(tests="{}" failures="{}" errors="{}")", verdicts.size(),
      std::ranges::count_if(verdicts, [](const Verdict& each) { return !each.failures.empty(); }),
      std::ranges::count_if(verdicts, [](const Verdict& each) { return each.error.has_value(); }));
  std::string text = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n"
      "  <testsuite name=\"gridtune check\" {0}>\n",
      counts);
  for (const Verdict& verdict : verdicts) text += test_case(verdict, wording);
  return text + "  </testsuite>\n</testsuites>\n";
}

}  // namespace gridtune::service
