find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

# The page is compiled in, so the program needs no files beside it.
set(assets index.html style.css api.js art.js banner.js board.js brushes.js camera.js cells.js
  clashes.js cursor.js dom.js drafts.js file.js ground.js header.js history.js keys.js level.js
  main.js maps.js marks.js merge.js overlays.js pen.js route.js rule-marks.js rules.js scene.js
  settings.js tasks.js tints.js tools.js trial.js tuning.js view.js watch.js)
list(TRANSFORM assets PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/page/)
list(APPEND assets ${PROJECT_SOURCE_DIR}/examples/vault.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
set(entries "")
foreach(asset IN LISTS assets)
  cmake_path(GET asset FILENAME name)
  file(READ ${asset} text)
  string(APPEND entries "{\"${name}\", R\"asset(${text})asset\"},\n")
endforeach()
file(CONFIGURE OUTPUT assets.cpp @ONLY CONTENT [[
#include "studio/assets.hpp"
const std::map<std::string, std::string_view>& gridtune::app::assets() {
  static const std::map<std::string, std::string_view> all{@entries@};
  return all;
}
]])

add_executable(gridtune-studio api.cpp call.cpp cells.cpp file_routes.cpp folder.cpp main.cpp
  measure_routes.cpp opened.cpp originals.cpp page_report.cpp server.cpp signals.cpp tune_routes.cpp
  turnstile.cpp workspace.cpp ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
gridtune_defaults(gridtune-studio)
gridtune_optimise(gridtune-studio RELEASE -O2)
target_link_libraries(gridtune-studio PRIVATE gridtune_console PkgConfig::httplib)
set_target_properties(gridtune-studio PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
