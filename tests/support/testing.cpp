#include "support/testing.hpp"

#include <cstdlib>
#include <fstream>
#include <limits>
#include <random>
#include <sstream>

#include <gtest/gtest-spi.h>

namespace gridtune::test {
namespace {

std::string failures_of(const std::function<void()>& action) {
  using Reporter = testing::ScopedFakeTestPartResultReporter;
  testing::TestPartResultArray results;
  {
    const Reporter reporter(Reporter::INTERCEPT_ONLY_CURRENT_THREAD, &results);
    action();
  }
  std::ostringstream text;
  for (int i = 0; i < results.size(); ++i) {
    if (results.GetTestPartResult(i).failed()) text << results.GetTestPartResult(i);
  }
  return text.str();
}

std::string to_utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

}  // namespace

void for_all(int cases, int largest_size, const std::function<void(Dice&, int size)>& property) {
  Dice seeds(GTEST_FLAG_GET(random_seed));
  for (int number = 0; number < cases; ++number) {
    const int size = seeds.roll(1, largest_size);
    const int seed = seeds.roll(1, std::numeric_limits<int>::max());
    const auto failures_at = [&](int trial_size) {
      Dice dice(seed);
      return failures_of([&] { property(dice, trial_size); });
    };
    std::string failures = failures_at(size);
    if (failures.empty()) continue;
    for (int smaller = 1; smaller < size; smaller += 1 + smaller / 4) {
      const std::string simpler = failures_at(smaller);
      if (simpler.empty()) continue;
      failures = simpler;
      break;
    }
    FAIL() << "case " << number << ":\n" << failures;
  }
}

std::string error_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::optional<std::filesystem::path> find_corpus() {
  const char* folder = std::getenv("GRIDTUNE_CORPUS");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return std::filesystem::absolute(to_path(folder));
}

void InFolder::SetUp() {
  folder_ = std::filesystem::temp_directory_path() /
            ("gridtune-test-" + std::to_string(std::random_device()()));
  std::filesystem::create_directories(folder_);
}

void InFolder::TearDown() { std::filesystem::remove_all(folder_); }

std::filesystem::path InFolder::path(const std::string& name) const {
  // GCC would put the folder's drive before a share.
  return name.starts_with("//") ? to_path(name) : folder_ / to_path(name);
}

std::string InFolder::put(const std::string& name, const std::string& bytes) {
  std::filesystem::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return to_name(path(name));
}

std::string InFolder::get(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::pair<std::string, std::string>> as_people_save(const std::string& text) {
  const std::string crlf = replace_all(text, "\n", "\r\n");
  return {
      {"CRLF", crlf},
      {"CR", replace_all(text, "\n", "\r")},
      {"BOM", "\xEF\xBB\xBF" + crlf},
      {"UTF-16", "\xFF\xFE" + to_utf16(crlf, false)},
      {"UTF-16 big-endian", "\xFE\xFF" + to_utf16(text, true)},
      {"UTF-16 and Ctrl-Z", "\xFF\xFE" + to_utf16(crlf, false) + "\x1A"},
      {"blank lines", "\n" + replace_all(text, "\n", "\n\n")},
      {"trailing spaces", replace_all(text, "\n", " \t\n")},
      {"no last newline", text.substr(0, text.size() - 1)},
      {"Ctrl-Z", crlf + "\x1A"},
  };
}

std::string replace_all(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace gridtune::test
