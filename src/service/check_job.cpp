#include "service/check_job.hpp"

#include <thread>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "service/folders.hpp"
#include "service/parallel.hpp"

namespace gridtune::service {
namespace {

/// A file to check, or a folder that has already gone wrong.
struct Task {
  std::string file;
  std::vector<Verdict> verdicts{};
};

Verdict verdict_on_level(const ChosenLevel& chosen) {
  try {
    const Document document = chosen.load({}).document;
    return {chosen.subject, std::nullopt, document.note_messages(),
            check_level(document.level(), document.origin(), chosen.settings)};
  } catch (const Error& error) {
    return {chosen.subject, error};
  }
}

std::vector<Verdict> verdicts_on_file(const std::string& file, LevelOpener& opener,
                                      std::size_t threads) {
  try {
    const std::vector<ChosenLevel> levels = opener.open_all(file);
    std::vector<Verdict> verdicts(levels.size());
    parallel_for(levels.size(), threads,
                 [&](std::size_t i) { verdicts[i] = verdict_on_level(levels[i]); });
    return verdicts;
  } catch (const Error& error) {
    return {{{file}, error}};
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
    tasks.push_back({folder, {{{folder}, error}}});
  }
}

}  // namespace

std::vector<Verdict> check(std::span<const std::string> paths, const Preferences& preferences,
                           std::size_t threads, const FrontEnd& front) {
  if (threads == 0) threads = std::max(1U, std::thread::hardware_concurrency());
  LevelOpener opener(preferences);
  std::vector<Task> tasks;
  std::vector<std::string> folders;
  for (const std::string& path : paths) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
      add_folder(folders.emplace_back(path), opener.settings(), threads, front, tasks);
    } else {
      tasks.push_back({path});
    }
  }
  parallel_for(tasks.size(), threads, [&](std::size_t i) {
    // With few files, the threads are better spent on the levels within each.
    const std::size_t threads_per_file = std::max<std::size_t>(1, threads / tasks.size());
    if (tasks[i].verdicts.empty())
      tasks[i].verdicts = verdicts_on_file(tasks[i].file, opener, threads_per_file);
  });

  // Only a look at a whole folder can tell that a pattern is mistaken.
  for (const std::string& folder : folders) {
    for (const std::string& note : opener.settings().unused_overrides(folder))
      front.note({folder}, note);
  }
  std::vector<Verdict> verdicts;
  verdicts.reserve(tasks.size());
  for (Task& task : tasks) std::ranges::move(task.verdicts, std::back_inserter(verdicts));
  return verdicts;
}

}  // namespace gridtune::service
