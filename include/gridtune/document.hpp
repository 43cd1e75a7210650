// A level together with the file it came from. Part of gridtune::formats.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "gridtune/level.hpp"
#include "gridtune/text.hpp"

namespace gridtune {

/// Keeps the file's bytes and knows where each cell lives, so that edits disturb nothing else.
class Document {
 public:
  /// `name` is for errors.
  Document(std::string bytes, const std::string& name, Glyphs glyphs = Glyphs::detect);

  [[nodiscard]] const Level& level() const;

  /// The bytes of the file with the edits made.
  [[nodiscard]] std::string rewrite(std::span<const Edit> edits) const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

}  // namespace gridtune
