// Levels are checked in parallel and reported afterwards, so that the output never varies.
#include <filesystem>
#include <thread>

#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/folders.hpp"
#include "cli/input.hpp"
#include "cli/parallel.hpp"
#include "common/check_rules.hpp"

namespace gridtune::app {
namespace {

struct Verdict {
  Subject subject;
  std::optional<Error> error{};
  std::vector<std::string> notes{};
  std::vector<Failure> failures{};
};

/// A file to check, or a folder that has already gone wrong.
struct Task {
  std::string file;
  std::vector<Verdict> verdicts{};
};

Verdict check_entry(const Entry& entry) {
  try {
    const Document document = entry.load_quietly();
    return {entry.subject, std::nullopt, document.notes(),
            check_level(document.level(), document.origin(), entry.settings)};
  } catch (const Error& error) {
    return {entry.subject, error};
  }
}

std::vector<Verdict> check_file(const std::string& file, SettingsFinder& finder,
                                std::size_t threads) {
  try {
    const std::vector<Entry> entries = open_levels(file, finder);
    std::vector<Verdict> verdicts(entries.size());
    parallel_for(entries.size(), threads,
                 [&](std::size_t i) { verdicts[i] = check_entry(entries[i]); });
    return verdicts;
  } catch (const Error& error) {
    return {{{file}, error}};
  }
}

void add_folder(const std::string& folder, SettingsFinder& finder, std::size_t threads,
                std::vector<Task>& tasks) {
  try {
    FoundFiles found = find_level_files(folder, finder, threads);
    if (!found.skipped.empty()) {
      const std::string note =
          fmt::format("skipping {} of art or data, such as {}",
                      count_of(std::ssize(found.skipped), "file"), found.skipped.front());
      print_notes({folder}, {&note, 1});
    }
    if (found.levels.empty()) throw Error("there are no levels in this folder");
    for (std::string& file : found.levels) tasks.push_back({std::move(file)});
  } catch (const Error& error) {
    tasks.push_back({folder, {{{folder}, error}}});
  }
}

Exit print_verdict(const Input& input, const Verdict& verdict) {
  const auto& [subject, error, notes, failures] = verdict;
  if (error) return refuse(input, subject, *error);
  print_notes(subject, notes);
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

Exit run_check(const Input& input, int threads_wanted) {
  const std::size_t threads =
      threads_wanted > 0 ? threads_wanted : std::max(1U, std::thread::hardware_concurrency());
  SettingsFinder finder(input.preferences);
  std::vector<Task> tasks;
  std::vector<std::string> folders;
  for (const std::string& file : input.files) {
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored)) {
      add_folder(folders.emplace_back(file), finder, threads, tasks);
    } else {
      tasks.push_back({file});
    }
  }
  // With few files, the threads are better spent on the levels within each.
  const std::size_t threads_per_file = std::max<std::size_t>(1, threads / tasks.size());
  parallel_for(tasks.size(), threads, [&](std::size_t i) {
    if (tasks[i].verdicts.empty())
      tasks[i].verdicts = check_file(tasks[i].file, finder, threads_per_file);
  });

  // Only a look at a whole folder can tell that a pattern is mistaken.
  for (const std::string& folder : folders) print_notes({folder}, finder.unused_overrides(folder));

  Exit exit = Exit::yes;
  std::map<Exit, int> counts;
  for (const Task& task : tasks) {
    for (const Verdict& verdict : task.verdicts) {
      const Exit outcome = print_verdict(input, verdict);
      ++counts[outcome];
      exit = worse(exit, outcome);
    }
  }
  if (!input.json) {
    print_line(fmt::format("levels: {} passed, {} failed, {} unreadable", counts[Exit::yes],
                           counts[Exit::no], counts[Exit::bad_input]));
  }
  return exit;
}

}  // namespace gridtune::app
