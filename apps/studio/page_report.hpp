// What the page shows of an opened level, besides its cells.
#pragma once

#include "service/json_object.hpp"
#include "studio/opened.hpp"

namespace gridtune::app {

/// Its settings, the selectors on offer, its rules of movement and places, and the lie of its art.
void add_page_report(service::JsonObject& json, const Opened& opened);

/// Changes when one of the level's images does.
[[nodiscard]] std::string art_version(const Opened& opened);

}  // namespace gridtune::app
