// A search runs beside its request, which keeps writing to the client. That shows the progress, and
// it is the only way to learn that the client has gone.
#include <future>

#include "gridtune/search.hpp"

#include "service/tune_job.hpp"
#include "studio/api.hpp"

namespace gridtune::app {
namespace {

using service::JsonObject;
using service::OnProgress;

/// The eye follows about ten changes a second.
constexpr std::chrono::milliseconds between_pieces{100};
/// Each is a search of its own, and the page waits for them all.
constexpr int most_alternatives = 8;

/// Work on a thread of its own, which is stopped if this is dropped.
class Background {
 public:
  explicit Background(std::function<std::string(const OnProgress&)> work)
      : result_(std::async(std::launch::async, std::move(work), [this](const TuneProgress& now) {
          percent_ = static_cast<int>(100 * now.fraction);
          edits_ = now.edits.value_or(0);
          return is_wanted_.load();
        })) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { is_wanted_ = false; }

  /// Waits a moment for the result. Throws what the work threw.
  [[nodiscard]] std::optional<std::string> result() {
    if (result_.wait_for(between_pieces) != std::future_status::ready) return std::nullopt;
    return result_.get();
  }

  [[nodiscard]] std::string progress() const {
    return JsonObject().add("percent", percent_.load()).add("edits", edits_.load()).text();
  }

 private:
  std::atomic<bool> is_wanted_ = true;
  std::atomic<int> percent_ = 0;
  std::atomic<int> edits_ = 0;       ///< Of the best answer so far, if there is one.
  std::future<std::string> result_;  ///< Last, so that the work has ended before the rest goes.
};

std::string proposals_for(const Level& level, const TuneResult& result,
                          const service::Values& unlocks, const Wording& wording) {
  std::vector<JsonObject> proposals;
  const auto propose = [&](std::span<const Edit> edits, const std::string& summary) {
    std::vector<Point> cells(edits.size());
    std::ranges::transform(edits, cells.begin(), &Edit::cell);
    proposals.push_back(JsonObject()
                            .add("cells", cells)
                            .add("summary", summary)
                            .add("route", shortest_route(with_edits(level, edits))));
  };
  if (!result.edits.empty()) propose(result.edits, describe(result, wording));
  for (const Solution& other : result.alternatives) {
    TuneResult instead = result;
    instead.length = other.length;
    instead.longest = other.longest;
    instead.mixed_edits.reset();
    instead.edits = other.edits;
    instead.optimal = std::ssize(other.edits) == result.lower_bound;
    propose(other.edits, describe(instead));
  }
  return JsonObject()
      .add("summary", describe(result, wording))
      .add("proposals", proposals)
      .add("nearest", result.nearest)
      .add("unlocks", unlocks)
      .text();
}

/// While it waits, it sends a line of progress or else a space, which JSON ignores.
Reply in_pieces(std::shared_ptr<Background> search, bool shows_progress) {
  return {.next = [search = std::move(search), shows_progress]() -> Reply::Piece {
    try {
      if (std::optional<std::string> result = search->result()) return {std::move(*result), true};
      return {shows_progress ? search->progress() + "\n" : " "};
    } catch (const std::exception& error) {
      return {Reply::refusal(400, error.what()).body, true};
    }
  }};
}

}  // namespace

Reply Api::tune(const Call& call) {
  // A page stops its own search by hanging up, and so has no need to stop another tab's.
  const std::uint64_t mine = call.choice().is_for_page ? latest_tuning_.load() : ++latest_tuning_;
  Posted posted = read_level(call);
  const service::LoadedLevel& loaded = *posted.opened->loaded;
  service::Settings settings =
      call.with_given(loaded.settings, {"length", "alternatives", "edits", "effort", "seed"});
  settings.tune.alternatives = std::min(settings.tune.alternatives, most_alternatives);
  // Once the reply has begun, it is too late for a status.
  if (!settings.length) throw Error("length: there is no target");
  if (posted.level.starts().empty()) throw Error("the level has no start");
  if (posted.level.finishes().empty()) throw Error("the level has no finish");
  const bool paints = call.choice().is_for_page && settings.repaint;

  auto search = std::make_shared<Background>([this, mine, paints, posted = std::move(posted),
                                              settings = std::move(settings),
                                              wording = call.wording()](const OnProgress& report) {
    const auto& [opened, level] = posted;
    const auto turn = turnstile_.enter(checked_area(level.width(), level.height()));
    const auto goes_on = [&](const TuneProgress& now) {
      return report(now) && latest_tuning_ == mine;
    };
    service::Values unlocks;
    const Wording noting = [&](const Suggestion& advice) {
      if (advice.option == "unlock") unlocks.push_back(advice.value);
      return wording(advice);
    };
    const TuneResult result =
        paints ? tune_level(opened->reviser->editor_of(level), settings, goes_on, noting)
               : tune_cells(opened->loaded->document, level, settings, goes_on, noting);
    return proposals_for(level, result, unlocks, wording);
  });
  // A request that makes no sense fails at once, and so can still have its own status.
  if (std::optional<std::string> result = search->result()) return {std::move(*result)};
  return in_pieces(std::move(search), call.has("progress"));
}

Reply Api::cancel(const Call& /*call*/) {
  ++latest_tuning_;
  return {"{}"};
}

}  // namespace gridtune::app
