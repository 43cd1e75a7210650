# Debian compiles cpp-httplib, and says so through pkg-config. Elsewhere it is one header.
add_library(gridtune_httplib INTERFACE)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND AND NOT WIN32)
  pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
endif()
if(httplib_FOUND)
  target_link_libraries(gridtune_httplib INTERFACE PkgConfig::httplib)
else()
  find_path(GRIDTUNE_HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)
  target_include_directories(gridtune_httplib SYSTEM INTERFACE ${GRIDTUNE_HTTPLIB_INCLUDE_DIR})
  target_link_libraries(gridtune_httplib INTERFACE $<$<PLATFORM_ID:Windows>:ws2_32>)
  # It brings in <windows.h>, whose macros take plain words.
  gridtune_compile_alone(server.cpp)
endif()

# The page is compiled in, so the program needs no files beside it.
set(assets index.html style.css api.js art.js banner.js board.js brushes.js camera.js cells.js
  clashes.js cursor.js dom.js drafts.js file.js ground.js header.js history.js keys.js level.js
  main.js maps.js marks.js merge.js overlays.js pen.js route.js rule-marks.js rules.js scene.js
  settings.js tasks.js tints.js tools.js trial.js tuning.js view.js watch.js)
list(TRANSFORM assets PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/page/ OUTPUT_VARIABLE asset_files)

add_executable(gridtune-studio api.cpp call.cpp cells.cpp file_routes.cpp folder.cpp main.cpp
  measure_routes.cpp opened.cpp originals.cpp page_report.cpp server.cpp signals.cpp tune_routes.cpp
  turnstile.cpp workspace.cpp)
gridtune_embed(gridtune-studio HEADER studio/assets.hpp FUNCTION gridtune::app::assets
  NAMES ${assets} vault.txt FILES ${asset_files} ${PROJECT_SOURCE_DIR}/examples/vault.txt)
gridtune_defaults(gridtune-studio)
gridtune_optimise(gridtune-studio RELEASE -O2)
target_link_libraries(gridtune-studio PRIVATE gridtune_console gridtune_httplib)
set_target_properties(gridtune-studio PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
