#include "service/check_job.hpp"

#include <fmt/core.h>

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "service/baseline.hpp"
#include "service/folders.hpp"
#include "service/outputs.hpp"
#include "service/parallel.hpp"
#include "service/save.hpp"

namespace gridtune::service {
namespace {

/// A verdict before any baseline is heard, with what the whole check needs to know of its level.
struct Examined {
  Verdict verdict;
  std::vector<Lookup> lookups{};
  std::optional<std::string> baseline{};
  Baseline::Findings findings{};  ///< With a baseline, the failures are here.
  bool is_of_whole_file = false;  ///< No level of its file was passed over.
};

/// A file to check, or a folder that has already gone wrong.
struct Task {
  std::string file;
  std::vector<Examined> levels{};
};

std::map<std::string, Point> sole_places_of(const Document& document) {
  std::map<std::string, Point> places;
  std::set<std::string> shared;
  for (const NamedPlace& place : document.level().places()) {
    if (!places.emplace(place.name, place.cells.front() + document.origin()).second)
      shared.insert(place.name);
  }
  for (const std::string& name : shared) places.erase(name);
  return places;
}

Examined examine_level(ChosenLevel chosen) {
  const std::optional<std::string>& baseline = chosen.settings.baseline;
  try {
    chosen.settings.read.allow_no_walls = baseline.has_value();
    const Document document = chosen.load({}).document;
    Examined level{Verdict{chosen.subject, std::nullopt, document.note_messages(),
                           check_level(document, chosen.settings)},
                   document.lookups(), baseline};
    if (baseline)
      level.findings = {std::move(level.verdict.failures), rules_asked_for(chosen.settings),
                        sole_places_of(document)};
    return level;
  } catch (const Error& error) {
    return {.verdict = Verdict{chosen.subject, error}, .baseline = baseline};
  }
}

std::vector<Examined> examine_file(const std::string& file, LevelOpener& opener,
                                   std::size_t threads) {
  try {
    std::vector<ChosenLevel> chosen = opener.open_all(file);
    const std::size_t in_file = chosen.front().file.level_names().size();
    std::vector<Examined> levels(chosen.size());
    parallel_for(chosen.size(), threads,
                 [&](std::size_t i) { levels[i] = examine_level(std::move(chosen[i])); });
    levels.front().is_of_whole_file =
        levels.size() == in_file && std::ranges::none_of(levels, [](const Examined& each) {
          return each.verdict.error.has_value();
        });
    return levels;
  } catch (const Error& error) {
    return {{{{file}, error}}};
  }
}

void add_folder(const std::string& folder, SettingsFinder& settings, std::size_t threads,
                const FrontEnd& front, std::vector<Task>& tasks) {
  try {
    FoundFiles found = find_level_files(folder, settings, threads);
    const auto note = [&](const std::vector<std::string>& skipped, std::string_view what) {
      if (skipped.empty()) return;
      front.note({folder},
                 fmt::format("skipping {} of {}, such as {}", count_of(std::ssize(skipped), "file"),
                             what, skipped.front()));
    };
    note(found.art_or_data, "art or data");
    note(found.by_products, "backups, exports or automapping rules");
    if (found.levels.empty()) throw Error("there are no levels in this folder");
    for (std::string& file : found.levels) tasks.push_back({std::move(file)});
  } catch (const Error& error) {
    tasks.push_back({folder, {{{{folder}, error}}}});
  }
}

std::vector<Examined> examine(const CheckJob& job, const Preferences& preferences,
                              const FrontEnd& front) {
  const std::size_t threads = thread_count(job.threads);
  LevelOpener opener(preferences);
  std::vector<Task> tasks;
  std::vector<std::string> folders;
  for (const std::string& path : job.paths) {
    if (disk_files()->kind(to_path(path)) == Files::Kind::folder) {
      add_folder(folders.emplace_back(path), opener.settings(), threads, front, tasks);
    } else {
      tasks.push_back({path});
    }
  }
  parallel_for(tasks.size(), threads, [&](std::size_t i) {
    // With few files, the threads are better spent on the levels within each.
    const std::size_t threads_per_file = std::max<std::size_t>(1, threads / tasks.size());
    if (tasks[i].levels.empty())
      tasks[i].levels = examine_file(tasks[i].file, opener, threads_per_file);
  });

  // Only a look at a whole folder can tell that a pattern is mistaken.
  for (const std::string& folder : folders) {
    for (const std::string& note : opener.settings().unused_overrides(folder))
      front.note({folder}, note);
  }
  std::vector<Examined> levels;
  levels.reserve(tasks.size());
  for (Task& task : tasks) std::ranges::move(task.levels, std::back_inserter(levels));
  return levels;
}

std::vector<Error> find_typos(std::span<const Examined> levels, bool update) {
  std::map<std::pair<std::string, std::string>, bool> matched;
  for (const Examined& level : levels) {
    for (const auto& [given, matches] : level.lookups) {
      // A baseline knows which levels have no walls, unless it is about to be told.
      const bool is_judged = given.option == "walls" && level.baseline && !update;
      matched[{given.option, given.value}] |= matches || is_judged;
    }
  }
  std::vector<Error> typos;
  for (const auto& [given, matches] : matched) {
    if (matches) continue;
    typos.emplace_back(
        describe_mismatch({given.first, given.second}) +
        " in any level that was checked; mend its spelling, or check the levels that use it too");
  }
  return typos;
}

void compare_with_baseline(const std::string& file, std::span<Examined> levels, bool update,
                           const FrontEnd& front) {
  Baseline baseline(to_path(file), update);
  const Message to_forget =
      update ? Message() : "; " + Message::suggesting("update-baseline") + " forgets it";
  std::vector<std::string> whole_files;
  int recorded = 0;
  for (Examined& level : levels) {
    Verdict& verdict = level.verdict;
    if (level.baseline != file || verdict.error) continue;
    if (level.is_of_whole_file) whole_files.push_back(verdict.subject.file);
    const auto count = std::ranges::count(level.findings.failures, false, &Failure::is_implied);
    recorded += static_cast<int>(count);
    Baseline::Comparison found = baseline.replace(verdict.subject, std::move(level.findings));
    verdict.failures = update ? std::vector<Failure>{} : merge_cells(std::move(found.fresh));
    verdict.known = update ? static_cast<int>(count) : found.known;
    for (const std::string& failure : found.gone)
      verdict.notes.push_back("a known failure is gone: " + failure + to_forget);
  }
  for (const std::string& name : baseline.drop_vanished(whole_files))
    front.note({file}, "the level " + name + " is gone" + to_forget);
  if (!update) return;
  if (!write_output(file, baseline.text(), front, {&baseline.read_from(), 1}))
    throw ChangedOnDisk(to_path(file));
  front.note({file}, "recorded " + count_of(recorded, "failure"));
}

}  // namespace

CheckResult check(const CheckJob& job, const Preferences& preferences, const FrontEnd& front) {
  std::vector<Examined> levels = examine(job, preferences, front);
  CheckResult result{{}, find_typos(levels, job.update_baseline)};
  std::set<std::string> baselines;
  for (const Examined& level : levels) {
    if (level.baseline) baselines.insert(*level.baseline);
  }
  if (job.update_baseline && baselines.empty() && !levels.front().verdict.error)
    throw Error(Message::suggesting("update-baseline") + " needs " +
                Message::suggesting("baseline", "FILE"));
  // A mistyped option would record failures that are none, and forget some that are.
  if (job.update_baseline && !result.errors.empty()) {
    std::erase_if(levels, [](const Examined& level) { return !level.verdict.error; });
    baselines.clear();
  }
  for (const std::string& file : baselines)
    compare_with_baseline(file, levels, job.update_baseline, front);

  result.verdicts.reserve(levels.size());
  for (Examined& level : levels) result.verdicts.push_back(std::move(level.verdict));
  return result;
}

}  // namespace gridtune::service
