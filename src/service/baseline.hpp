// The failures that a game is known to have, as a file.
//
// After a heading with the format's version, each line is one failure: file, level, rule, a name
// and a cell for each spot that it is about, and any extent, with tabs between. The lines are
// sorted and say nothing of one another, so that two branches' changes merge.
#pragma once

#include <filesystem>
#include <map>

#include "service/check_rules.hpp"
#include "service/front_end.hpp"

namespace gridtune::service {

inline constexpr std::string_view baseline_heading = "gridtune baseline, version ";

class Baseline {
 public:
  /// Throws Error, naming the line, if the file is damaged; or if it is missing and must not be.
  Baseline(const std::filesystem::path& file, bool may_be_missing);

  /// What a comparison has found.
  struct Comparison {
    std::vector<Failure> fresh{};
    int known = 0;
    std::vector<std::string> gone{};  ///< Each in words.
  };

  /// What the check of one level found.
  struct Findings {
    std::vector<Failure> failures{};
    std::vector<Rule> rules{};  ///< Those that were tried. The record of any other stands.
    /// Where each place is whose name no other has. Such a place is the same wherever it moves to.
    std::map<std::string, Point> sole_places{};
  };

  /// Compares a level's failures with those on record, which they replace in `text`.
  Comparison replace(const Subject& subject, Findings findings);
  /// Forgets each level that was not replaced and is no more: its file is gone, or is one of
  /// `whole_files`, all of whose levels were seen. Returns their names.
  std::vector<std::string> drop_vanished(std::span<const std::string> whole_files);

  [[nodiscard]] const FileVersion& read_from() const { return read_from_; }
  [[nodiscard]] std::string text() const;

 private:
  /// A rule, and then names and cells in turn, all as they are written.
  using Entry = std::vector<std::string>;
  /// With the extent of each.
  using Entries = std::map<Entry, std::int64_t>;
  /// A file and a level, as they are written.
  using Owner = std::pair<std::string, std::string>;

  void parse(std::string_view text);
  [[nodiscard]] std::vector<std::string> lines() const;
  [[nodiscard]] std::string written_path(const std::string& file) const;

  FileVersion read_from_;
  std::filesystem::path folder_;
  std::map<Owner, Entries> entries_;
  std::map<Owner, Entries> fresh_entries_;  ///< What takes the place of some of those.
};

}  // namespace gridtune::service
