// A request and its reply, apart from HTTP.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "gridtune/error.hpp"

#include "service/json_object.hpp"
#include "studio/opened.hpp"

namespace gridtune::app {

/// The body is the level's cells, if the request is about those. The page follows them with a line
/// break and a JSON object, which has its `file`, `level` and `settings`, and any `points`.
class Call {
 public:
  /// Throws Error if that object is not sound.
  Call(std::map<std::string, std::string> query, std::string_view body);

  [[nodiscard]] std::string_view cells() const { return cells_; }
  [[nodiscard]] const Choice& choice() const { return choice_; }
  [[nodiscard]] const std::vector<Point>& points() const { return points_; }

  [[nodiscard]] bool has(const std::string& key) const { return query_.contains(key); }
  /// Empty if it is not given.
  [[nodiscard]] std::string text(const std::string& key) const;
  [[nodiscard]] std::optional<int> number(const std::string& key) const;
  /// `settings`, with those of `names` that the query gives.
  [[nodiscard]] service::Settings with_given(service::Settings settings,
                                             std::initializer_list<std::string> names) const;

  [[nodiscard]] Wording wording() const;
  [[nodiscard]] std::vector<std::string> worded(std::span<const Message> messages) const;
  [[nodiscard]] std::string worded(const Error& error) const;

 private:
  std::map<std::string, std::string> query_;
  std::string_view cells_;
  Choice choice_;
  std::vector<Point> points_;
};

struct Reply {
  /// Part of a reply that is still being worked on.
  struct Piece {
    std::string text;
    bool is_last = false;
  };

  std::string body{};
  std::string type = "application/json";
  int status = 200;
  /// Instead of the body. Each call waits a moment at most. Dropping it stops the work.
  std::function<Piece()> next{};

  [[nodiscard]] static Reply refusal(int status, const std::string& why) {
    return {.body = service::JsonObject().add("error", why).text(), .status = status};
  }
};

}  // namespace gridtune::app
