gridtune_library(core
  base/base64.cpp
  base/cpu.cpp
  base/error.cpp
  base/hex.cpp
  base/lines.cpp
  base/message.cpp
  base/strings.cpp
  base/version.cpp
  checkerboard/checkerboard.cpp
  checkerboard/scan_kernel.cpp
  escape/escape.cpp
  escape/fire_spread.cpp
  grid/glyph_kernels.cpp
  grid/grid.cpp
  grid/level.cpp
  grid/mask.cpp
  grid/move_table.cpp
  grid/text_level.cpp
  grid/text_rows.cpp
  grid/thin_walls.cpp
  rules/edit_rules.cpp
  rules/inspect.cpp
  rules/pinch.cpp
  rules/place_routes.cpp
  rules/play_area.cpp
  rules/reach_rules.cpp
  search/board_kernel.cpp
  search/corridors.cpp
  search/cuts.cpp
  search/dijkstra.cpp
  search/engine.cpp
  search/explorer.cpp
  search/flip_lengths.cpp
  search/live_field.cpp
  search/longest.cpp
  search/measure.cpp
  search/paint_kernel.cpp
  search/region_map.cpp
  search/regions.cpp
  search/relax_kernel.cpp
  search/replacements.cpp
  search/router.cpp
  search/run_kernel.cpp
  search/search.cpp
  search/texture.cpp
  search/tile_flood.cpp
  search/tiled_field.cpp
  search/wave.cpp
  search/what_if.cpp
  tune/allowance.cpp
  tune/alternatives.cpp
  tune/annealer.cpp
  tune/barriers.cpp
  tune/beam.cpp
  tune/canonical.cpp
  tune/describe.cpp
  tune/detours.cpp
  tune/draft.cpp
  tune/edit_groups.cpp
  tune/end_cuts.cpp
  tune/end_moves.cpp
  tune/fewest.cpp
  tune/hooks.cpp
  tune/join_bound.cpp
  tune/joiner.cpp
  tune/length_bounds.cpp
  tune/live_draft.cpp
  tune/mending.cpp
  tune/nearest.cpp
  tune/peel.cpp
  tune/pieces.cpp
  tune/prover.cpp
  tune/put_back.cpp
  tune/region_bounds.cpp
  tune/rooms.cpp
  tune/route_flow.cpp
  tune/route_packing.cpp
  tune/route_sample.cpp
  tune/tear_out.cpp
  tune/tolls.cpp
  tune/tune.cpp
  tune/tunnel_moves.cpp
  tune/tunnel_walls.cpp
  tune/tunnels.cpp
  tune/tweaks.cpp)
find_path(GRIDTUNE_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(gridtune_core SYSTEM PRIVATE ${GRIDTUNE_HIGHWAY_INCLUDE_DIR})
target_compile_definitions(gridtune_core PRIVATE GRIDTUNE_VERSION="${PROJECT_VERSION}")
# Highway compiles each of these several times over, by including it.
gridtune_compile_alone(checkerboard/scan_kernel.cpp grid/glyph_kernels.cpp search/board_kernel.cpp
  search/paint_kernel.cpp search/relax_kernel.cpp search/run_kernel.cpp)

# Not installed, and built only for the service and the tests.
add_library(gridtune_generators STATIC EXCLUDE_FROM_ALL
  scenes/board_puzzle.cpp
  scenes/fire_puzzle.cpp
  scenes/generators.cpp
  scenes/map_puzzle.cpp)
gridtune_defaults(gridtune_generators)
set_target_properties(gridtune_generators PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
gridtune_optimise(gridtune_generators RELEASE -O2)
target_include_directories(gridtune_generators PUBLIC .)
target_link_libraries(gridtune_generators PUBLIC gridtune::core)

if(GRIDTUNE_CORE_ONLY)
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_path(GRIDTUNE_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_path(GRIDTUNE_UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(GRIDTUNE_STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/formats-dependencies.cmake)

gridtune_library(formats
  art/canvas.cpp
  art/draw_sprite.cpp
  art/faults.cpp
  art/fill_terrain.cpp
  art/find_groups.cpp
  art/game_art.cpp
  art/game_maps.cpp
  art/habits.cpp
  art/image_shelf.cpp
  art/mend.cpp
  art/named_tiles.cpp
  art/obstructions.cpp
  art/paint_edits.cpp
  art/paintable_tuning.cpp
  art/palette.cpp
  art/picture.cpp
  art/place_runs.cpp
  art/place_stamps.cpp
  art/remedies.cpp
  art/repaint.cpp
  art/runs.cpp
  art/stamps.cpp
  art/terrain.cpp
  art/tile_counts.cpp
  art/tile_map.cpp
  art/viewer.cpp
  art/water.cpp
  formats/describe_roles.cpp
  formats/detect.cpp
  formats/disk/${gridtune_system}.cpp
  formats/disk/read.cpp
  formats/disk/write.cpp
  formats/document.cpp
  formats/donors.cpp
  formats/export.cpp
  formats/flat/array_finder.cpp
  formats/flat/arrays.cpp
  formats/flat/blocks.cpp
  formats/flat/code_tokens.cpp
  formats/flat/csv.cpp
  formats/flat/flat_source.cpp
  formats/flat/glyph_table.cpp
  formats/flat/joined_strings.cpp
  formats/flat/legend.cpp
  formats/flat/moving_ai.cpp
  formats/flat/npy.cpp
  formats/flat/picture_source.cpp
  formats/flat/ros.cpp
  formats/flat/table.cpp
  formats/flat/text.cpp
  formats/flat/text_lines.cpp
  formats/flat/value_source.cpp
  formats/godot/artwork.cpp
  formats/godot/cells.cpp
  formats/godot/nodes.cpp
  formats/godot/objects.cpp
  formats/godot/project.cpp
  formats/godot/resource_text.cpp
  formats/godot/scene.cpp
  formats/godot/tile_layers.cpp
  formats/godot/tile_numbers.cpp
  formats/godot/tile_set.cpp
  formats/json_tree.cpp
  formats/layered/artwork.cpp
  formats/layered/hints.cpp
  formats/layered/layered_source.cpp
  formats/layered/movement_parts.cpp
  formats/layered/parts.cpp
  formats/layered/pick_walls.cpp
  formats/layered/plain_walls.cpp
  formats/layered/plan.cpp
  formats/layered/shape.cpp
  formats/layered/sheet_art.cpp
  formats/layered/sparse.cpp
  formats/layered/spawns.cpp
  formats/layered/survey.cpp
  formats/ldtk/art_layer.cpp
  formats/ldtk/artwork.cpp
  formats/ldtk/auto_layer.cpp
  formats/ldtk/auto_rule.cpp
  formats/ldtk/auto_tiles.cpp
  formats/ldtk/grid_tiles.cpp
  formats/ldtk/legacy_grid.cpp
  formats/ldtk/level.cpp
  formats/ldtk/paths.cpp
  formats/ldtk/project.cpp
  formats/ldtk/read_auto_layers.cpp
  formats/ldtk/rule_random.cpp
  formats/ldtk/tile_data.cpp
  formats/ldtk/tile_list.cpp
  formats/ldtk/tile_sheet.cpp
  formats/linked_files.cpp
  formats/listing_once.cpp
  formats/maze/drawn_maze.cpp
  formats/maze/lines.cpp
  formats/maze/pyamaze.cpp
  formats/maze/room_source.cpp
  formats/movement_options.cpp
  formats/ogmo/cell_array.cpp
  formats/ogmo/level.cpp
  formats/ogmo/project.cpp
  formats/read_movement.cpp
  formats/real_number.cpp
  formats/roles.cpp
  formats/selection.cpp
  formats/selector.cpp
  formats/source.cpp
  formats/splice.cpp
  formats/sprite_fusion.cpp
  formats/text_encoding.cpp
  formats/tiled/artwork.cpp
  formats/tiled/classes.cpp
  formats/tiled/compression.cpp
  formats/tiled/element.cpp
  formats/tiled/json.cpp
  formats/tiled/map.cpp
  formats/tiled/projection.cpp
  formats/tiled/read_objects.cpp
  formats/tiled/terrain_sets.cpp
  formats/tiled/tile_data.cpp
  formats/tiled/tile_pictures.cpp
  formats/tiled/tilesets.cpp
  formats/tiled/write_objects.cpp
  formats/tiled/xml.cpp
  formats/unread_formats.cpp
  formats/yaml_keys.cpp
  image/bitmap.cpp
  image/bmp.cpp
  image/decode.cpp
  image/jpeg.cpp
  image/netpbm.cpp
  image/pixels.cpp
  image/png.cpp
  image/quantise.cpp
  image/raster.cpp)
gridtune_compile_alone(formats/disk/windows.cpp)
gridtune_optimise(gridtune_formats RELEASE -O2 DEBUG -Og)
target_include_directories(gridtune_formats SYSTEM PRIVATE
  ${GRIDTUNE_FAST_FLOAT_INCLUDE_DIR} ${GRIDTUNE_STB_INCLUDE_DIR} ${GRIDTUNE_UTF8_INCLUDE_DIR})
target_link_libraries(gridtune_formats
  PUBLIC gridtune::core
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> EXPAT::EXPAT PNG::PNG JPEG::JPEG
    ZLIB::ZLIB gridtune_yaml::yaml gridtune_zstd::zstd)

if(GRIDTUNE_GIF)
  include(${PROJECT_SOURCE_DIR}/cmake/render-dependencies.cmake)
  set(gif_encoder image/gif.cpp)
  set(gif_library PkgConfig::gridtune_cgif)
else()
  set(gif_encoder image/no_gif.cpp)
endif()
include(${PROJECT_SOURCE_DIR}/cmake/fonts.cmake)

# The GIF encoder and the font are here, so that reading levels needs neither.
gridtune_library(render
  image/font.cpp
  ${gif_encoder}
  render/animation.cpp
  render/canvas.cpp
  render/drawing.cpp
  render/lattice_panel.cpp
  render/movement_marks.cpp
  render/painter.cpp
  render/pictures.cpp
  render/scene.cpp
  render/svg.cpp
  render/symbols.cpp
  render/terminal.cpp
  render/underlay.cpp)
gridtune_embed(gridtune_render HEADER image/font.hpp FUNCTION gridtune::font_files
  NAMES regular bold FILES ${GRIDTUNE_REGULAR_FONT} ${GRIDTUNE_BOLD_FONT})
gridtune_optimise(gridtune_render RELEASE -O2 DEBUG -Og)
target_include_directories(gridtune_render SYSTEM PRIVATE
  ${GRIDTUNE_STB_INCLUDE_DIR} ${GRIDTUNE_UTF8_INCLUDE_DIR})
target_link_libraries(gridtune_render
  PUBLIC gridtune::core
  PRIVATE gridtune::formats ${gif_library})

if(NOT GRIDTUNE_APPS)
  return()
endif()

find_package(Threads REQUIRED)
# Headers alone, since every shared library adds to the time that the program takes to start.
find_path(GRIDTUNE_FMT_INCLUDE_DIR fmt/format.h REQUIRED)
find_path(GRIDTUNE_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

# Not installed: it serves the project's own front ends, and is free to change.
add_library(gridtune_service STATIC
  service/baseline.cpp
  service/blame.cpp
  service/by_products.cpp
  service/check_job.cpp
  service/check_rules.cpp
  service/checkerboard_job.cpp
  service/ci_reports.cpp
  service/convert_job.cpp
  service/edit_job.cpp
  service/editor.cpp
  service/folders.cpp
  service/inspect_job.cpp
  service/json_object.cpp
  service/judge/checkerboard.cpp
  service/judge/fire.cpp
  service/judge/map_reduce.cpp
  service/judge/problems.cpp
  service/judge/scanner.cpp
  service/levels.cpp
  service/measure_job.cpp
  service/outputs.cpp
  service/patterns.cpp
  service/picture_file.cpp
  service/printable.cpp
  service/reports.cpp
  service/reviser.cpp
  service/save.cpp
  service/settings.cpp
  service/settings_file.cpp
  service/settings_finder.cpp
  service/settings_splice.cpp
  service/settings_store.cpp
  service/stress/explain.cpp
  service/stress/inputs.cpp
  service/stress/shrink.cpp
  service/stress/stress.cpp
  service/tune_job.cpp)
gridtune_defaults(gridtune_service)
set_target_properties(gridtune_service PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
if(GRIDTUNE_UNITY STREQUAL "folder")
  # With toml++ in it, this folder would keep one core busy long after the others had finished.
  gridtune_compile_alone(service/settings_file.cpp service/settings_splice.cpp)
endif()
# The contest scanner has a loop that must be vectorised.
gridtune_optimise(gridtune_service RELEASE -O2 -ftree-vectorize DEBUG -O0)
target_include_directories(gridtune_service PUBLIC .)
target_include_directories(gridtune_service SYSTEM PRIVATE
  ${GRIDTUNE_TOML_INCLUDE_DIR} ${GRIDTUNE_UTF8_INCLUDE_DIR})
target_link_libraries(gridtune_service
  PUBLIC gridtune::formats gridtune::render gridtune_generators Threads::Threads)
target_include_directories(gridtune_service SYSTEM PUBLIC ${GRIDTUNE_FMT_INCLUDE_DIR})
target_compile_definitions(gridtune_service PUBLIC FMT_HEADER_ONLY)
