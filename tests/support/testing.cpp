#include "support/testing.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

#include <gtest/gtest-spi.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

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
  // RC_PARAMS="seed=7" explores further; without it every run is the same.
  setenv("RC_PARAMS", "seed=1", /*replace=*/0);
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  params.maxSuccess = cases;
  const auto check = [&] {
    const int size = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, largest_size + 1));
    Dice dice(
        *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
    const std::string failures = failures_of([&] { property(dice, size); });
    if (!failures.empty()) RC_FAIL(failures);
  };
  rc::detail::TestListenerAdapter quiet;
  const auto result = rc::detail::checkTestable(check, rc::detail::TestMetadata{}, params, quiet);
  if (result.is<rc::detail::SuccessResult>()) return;
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  ADD_FAILURE() << message.str();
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
  return std::filesystem::absolute(folder);
}

void InFolder::SetUp() {
  folder_ = std::filesystem::temp_directory_path() /
            ("gridtune-test-" + std::to_string(std::random_device()()));
  std::filesystem::create_directories(folder_);
}

void InFolder::TearDown() { std::filesystem::remove_all(folder_); }

std::string InFolder::put(const std::string& name, const std::string& bytes) {
  std::filesystem::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name).string();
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
