gridtune_library(core
  checkerboard/checkerboard.cpp
  escape/blaze.cpp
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
  search/regions.cpp
  search/replacements.cpp
  search/search.cpp
  search/simd.cpp
  search/tile_flood.cpp
  search/wave.cpp
  search/what_if.cpp
  tune/alternatives.cpp
  tune/beam.cpp
  tune/block.cpp
  tune/canonical.cpp
  tune/describe.cpp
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
find_path(GRIDTUNE_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(gridtune_core SYSTEM PRIVATE ${GRIDTUNE_HIGHWAY_INCLUDE_DIR})
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDTUNE_VERSION="${PROJECT_VERSION}")

if(GRIDTUNE_CORE_ONLY)
  return()
endif()

find_package(nlohmann_json REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/formats-dependencies.cmake)

gridtune_library(formats
  formats/detect.cpp
  formats/document.cpp
  formats/export.cpp
  formats/files.cpp
  formats/flat/csv.cpp
  formats/flat/flat_source.cpp
  formats/flat/moving_ai.cpp
  formats/flat/png.cpp
  formats/flat/raster.cpp
  formats/flat/text.cpp
  formats/json_tree.cpp
  formats/layered/layered_source.cpp
  formats/layered/model.cpp
  formats/layered/plan.cpp
  formats/layered/shape.cpp
  formats/layered/survey.cpp
  formats/ldtk.cpp
  formats/paths.cpp
  formats/roles.cpp
  formats/selector.cpp
  formats/source.cpp
  formats/splice.cpp
  formats/text_encoding.cpp
  formats/tiled/element.cpp
  formats/tiled/json.cpp
  formats/tiled/map.cpp
  formats/tiled/packing.cpp
  formats/tiled/read_objects.cpp
  formats/tiled/tile_data.cpp
  formats/tiled/tilesets.cpp
  formats/tiled/write_objects.cpp
  formats/tiled/xml.cpp)
target_link_libraries(gridtune_formats
  PUBLIC gridtune::core
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml PNG::PNG ZLIB::ZLIB gridtune_zstd::zstd)

include(${PROJECT_SOURCE_DIR}/cmake/render-dependencies.cmake)

gridtune_library(render
  render/canvas.cpp
  render/drawing.cpp
  render/font.cpp
  render/gif.cpp
  render/painter.cpp
  render/pictures.cpp
  render/scene.cpp
  render/svg.cpp
  render/terminal.cpp)
target_link_libraries(gridtune_render
  PUBLIC gridtune::core
  PRIVATE gridtune::formats PNG::PNG PkgConfig::gridtune_cgif)
