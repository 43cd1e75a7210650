gridtune_library(core
  checkerboard/checkerboard.cpp
  escape/escape.cpp
  grid/error.cpp
  grid/grid.cpp
  grid/level.cpp
  grid/mask.cpp
  grid/text_level.cpp
  grid/text_rows.cpp
  rules/edit_rules.cpp
  rules/inspect.cpp
  rules/pinch.cpp
  search/engine.cpp
  search/glyph_scan.cpp
  search/regions.cpp
  search/search.cpp
  search/wave.cpp
  tune/alternatives.cpp
  tune/beam.cpp
  tune/block.cpp
  tune/canonical.cpp
  tune/dig.cpp
  tune/draft.cpp
  tune/exact.cpp
  tune/fewest.cpp
  tune/limits.cpp
  tune/peel.cpp
  tune/put_back.cpp
  tune/tune.cpp
  tune/tunnels.cpp
  version.cpp)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDTUNE_VERSION="${PROJECT_VERSION}")

if(GRIDTUNE_CORE_ONLY)
  return()
endif()

gridtune_library(formats
  formats/document.cpp
  formats/files.cpp
  formats/text_encoding.cpp)
target_link_libraries(gridtune_formats PUBLIC gridtune::core)

gridtune_library(render
  render/terminal.cpp)
target_link_libraries(gridtune_render PUBLIC gridtune::core)
