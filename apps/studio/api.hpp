// What the page can ask. All analysis happens here, in the library.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <string>

#include "studio/workspace.hpp"

namespace gridtune::app {

struct Call {
  std::map<std::string, std::string> query;
  std::string_view body;
};

struct Reply {
  std::string body;
  std::string type = "application/json";
  int status = 200;
};

class Api {
 public:
  explicit Api(Workspace& workspace) : workspace_(&workspace) {}

  /// Each call throws Error for a bad request.
  using Handler = Reply (Api::*)(const Call&);
  static const std::map<std::string, Handler>& handlers();

 private:
  struct Posted {
    std::shared_ptr<const Opened> opened;
    Level level;
  };
  Posted read_level(const Call& call);

  Reply open(const Call& call);
  Reply version(const Call& call);
  Reply analyse(const Call& call);
  Reply field(const Call& call);
  Reply tune(const Call& call);
  Reply cancel(const Call& call);
  Reply escape(const Call& call);
  Reply save(const Call& call);
  Reply picture(const Call& call);

  Workspace* workspace_;
  std::atomic<std::uint64_t> latest_tuning_ = 0;
};

}  // namespace gridtune::app
