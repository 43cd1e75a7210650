// What most tests need.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "scenes/scenes.hpp"

namespace gridtune {

inline std::ostream& operator<<(std::ostream& out, Point cell) { return out << to_string(cell); }

namespace test {

using scenes::Dice;
using scenes::Rows;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// Checks a property, which builds its input from the dice, no larger than `size`, and uses
/// ordinary expectations. A failure is shown at a small size. The cases are the same in every run,
/// unless GTEST_RANDOM_SEED asks for others.
void for_all(int cases, int largest_size, const std::function<void(Dice&, int size)>& property);

/// The text of the Error that `action` throws, or "no error".
std::string error_from(const std::function<void()>& action);

/// A hash of whole numbers that is the same on every machine.
std::uint32_t fnv_1a(const auto& values) {
  std::uint32_t hash = 2166136261;
  for (const auto value : values) hash = (hash ^ value) * 16777619;
  return hash;
}

/// The folder of public data named by GRIDTUNE_CORPUS.
std::optional<std::filesystem::path> find_corpus();

/// A fresh folder for each test.
class InFolder : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  [[nodiscard]] std::filesystem::path path(const std::string& name) const;
  /// Makes the folders that the name needs, and returns the full path.
  std::string put(const std::string& name, const std::string& bytes);
  [[nodiscard]] std::string get(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

/// ASCII text as people and their tools save it, each with a name for the failure message.
std::vector<std::pair<std::string, std::string>> as_people_save(const std::string& text);

std::string replace_all(std::string text, const std::string& from, const std::string& to);

}  // namespace test
}  // namespace gridtune
