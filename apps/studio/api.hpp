// What the page can ask. All analysis happens here, in the library.
#pragma once

#include <atomic>

#include "studio/call.hpp"
#include "studio/turnstile.hpp"
#include "studio/workspace.hpp"

namespace gridtune::app {

class Api {
 public:
  explicit Api(Workspace& workspace) : workspace_(&workspace) {}

  /// A bad request gets a refusal, and throws nothing.
  [[nodiscard]] Reply answer(const std::string& route, std::map<std::string, std::string> query,
                             std::string_view body);

 private:
  struct Posted {
    std::shared_ptr<const Opened> opened;
    Level level;
  };
  Posted read_level(const Call& call);
  /// The same, for a level that is to be written, and so must have the size of its file.
  Posted read_level_to_write(const Call& call);

  // In file_routes.cpp.
  Reply maps(const Call& call);
  Reply open(const Call& call);
  Reply version(const Call& call);
  Reply pick(const Call& call);
  Reply trial(const Call& call);
  Reply save(const Call& call);
  Reply copy(const Call& call);
  Reply create(const Call& call);

  // In measure_routes.cpp.
  Reply analyse(const Call& call);
  Reply field(const Call& call);
  Reply escape(const Call& call);
  Reply picture(const Call& call);
  Reply art(const Call& call);

  // In tune_routes.cpp.
  Reply tune(const Call& call);
  Reply cancel(const Call& call);

  Workspace* workspace_;
  Turnstile turnstile_;
  std::atomic<std::uint64_t> latest_tuning_ = 0;
};

}  // namespace gridtune::app
