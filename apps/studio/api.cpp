#include "studio/api.hpp"

#include "grid/level_storage.hpp"
#include "studio/cells.hpp"

namespace gridtune::app {

Reply Api::answer(const std::string& route, std::map<std::string, std::string> query,
                  std::string_view body) {
  struct Route {
    Reply (Api::*handler)(const Call&);
    bool takes_turns = false;
  };
  // A save must not be overtaken, and a search takes its turn on a thread of its own.
  static const std::map<std::string, Route> routes{{"maps", {&Api::maps}},
                                                   {"open", {&Api::open}},
                                                   {"version", {&Api::version}},
                                                   {"pick", {&Api::pick}},
                                                   {"trial", {&Api::trial, true}},
                                                   {"save", {&Api::save}},
                                                   {"copy", {&Api::copy}},
                                                   {"create", {&Api::create}},
                                                   {"analyse", {&Api::analyse, true}},
                                                   {"field", {&Api::field, true}},
                                                   {"escape", {&Api::escape, true}},
                                                   {"picture", {&Api::picture, true}},
                                                   {"art", {&Api::art, true}},
                                                   {"tune", {&Api::tune}},
                                                   {"cancel", {&Api::cancel}}};
  const auto found = routes.find(route);
  if (found == routes.end()) return Reply::refusal(404, "there is no such request");

  std::optional<Call> call;
  try {
    call.emplace(std::move(query), body);
    const auto turn = turnstile_.enter(found->second.takes_turns ? call->cells().size() : 0);
    return (this->*found->second.handler)(*call);
  } catch (const Error& error) {
    return Reply::refusal(400, call ? call->worded(error) : error.what());
  } catch (const Turnstile::Overtaken& error) {
    return Reply::refusal(503, error.what());
  } catch (const std::exception& error) {
    return Reply::refusal(500, error.what());
  }
}

// The page sends its own size, since it may hold edits of a file that has been resized since.
Api::Posted Api::read_level(const Call& call) {
  std::shared_ptr<const Opened> opened = workspace_->recall(call.choice());
  const int width = call.number("width").value_or(0);
  const std::string_view cells = call.cells();
  if (!opened->loaded) throw Error("the walls are not chosen yet");
  if (width == 0 || width > std::ssize(cells) || cells.size() > most_studio_cells)
    throw Error("the cells do not fit the width");
  Level level = decode_cells(cells, width, static_cast<int>(cells.size() / width));
  share_rules(opened->loaded->document.level(), level);
  return {std::move(opened), std::move(level)};
}

Api::Posted Api::read_level_to_write(const Call& call) {
  Posted posted = read_level(call);
  const Level& read = posted.opened->loaded->document.level();
  if (posted.level.width() != read.width() || posted.level.height() != read.height())
    throw Error("the level has changed its size on disk");
  return posted;
}

}  // namespace gridtune::app
