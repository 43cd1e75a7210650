find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
include(GoogleTest)

add_library(gridtune_fuzz_targets STATIC fuzz/targets.cpp)
gridtune_defaults(gridtune_fuzz_targets)
target_include_directories(gridtune_fuzz_targets PUBLIC .)
target_link_libraries(gridtune_fuzz_targets PUBLIC gridtune_service)

# Only the `fuzz` preset can link this; in the others it is there for the linter.
add_executable(gridtune_fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
gridtune_defaults(gridtune_fuzz)
target_link_libraries(gridtune_fuzz PRIVATE gridtune_fuzz_targets -fsanitize=fuzzer)

add_executable(gridtune_tests
  art/edit_command_test.cpp
  art/hand_placed_test.cpp
  art/ldtk_repainting_test.cpp
  art/paintable_tuning_test.cpp
  art/terrain_test.cpp
  art/toy_game.cpp
  cli/commands_test.cpp
  cli/contest_corpus_test.cpp
  cli/editors_corpus_test.cpp
  cli/formats_corpus_test.cpp
  cli/game_test.cpp
  cli/games_corpus_test.cpp
  cli/generators_test.cpp
  cli/judge_test.cpp
  cli/layers_test.cpp
  cli/lost_work_test.cpp
  cli/project_test.cpp
  cli/tune_corpus_test.cpp
  core/base_test.cpp
  core/checkerboard_test.cpp
  core/escape_test.cpp
  core/good_map_test.cpp
  core/kernels_test.cpp
  core/level_test.cpp
  core/live_field_test.cpp
  core/measure_test.cpp
  core/movement_test.cpp
  core/pinned_runs_test.cpp
  core/repair_test.cpp
  core/rules_test.cpp
  core/search_test.cpp
  core/tune_methods_test.cpp
  core/tune_proof_test.cpp
  core/tune_test.cpp
  core/what_if_test.cpp
  drawing/art_pictures_test.cpp
  drawing/drawing_corpus_test.cpp
  drawing/images_test.cpp
  drawing/ldtk_drawing_test.cpp
  drawing/tiled_drawing_test.cpp
  drawing/viewer_test.cpp
  formats/donors_test.cpp
  formats/files_test.cpp
  formats/flat_test.cpp
  formats/ldtk_test.cpp
  formats/pick_walls_test.cpp
  formats/read_movement_test.cpp
  formats/tile_kinds_test.cpp
  formats/tiled_rules_test.cpp
  formats/tiled_test.cpp
  fuzz/replay_test.cpp
  ldtk/auto_rules_test.cpp
  ldtk/projects.cpp
  ldtk/samples_test.cpp
  ldtk/tile_writing_test.cpp
  readers/arrays_test.cpp
  readers/brought_corpus_test.cpp
  readers/every_format_test.cpp
  readers/glyphs_test.cpp
  readers/godot_test.cpp
  readers/json_maps_test.cpp
  readers/pictures_test.cpp
  readers/thin_walls_test.cpp
  render/picture_test.cpp
  service/reviser_test.cpp
  service/service_test.cpp
  service/settings_store_test.cpp
  support/naive.cpp
  support/naive_movement.cpp
  support/program.cpp
  support/testing.cpp)
gridtune_defaults(gridtune_tests)
target_include_directories(gridtune_tests SYSTEM PRIVATE ${GRIDTUNE_HIGHWAY_INCLUDE_DIR})
target_link_libraries(gridtune_tests PRIVATE
  gridtune_fuzz_targets gridtune_scenes GIF::GIF PNG::PNG pugixml::pugixml GTest::gmock GTest::gtest_main rapidcheck)
target_compile_definitions(gridtune_tests PRIVATE
  GRIDTUNE_PROGRAM_DIR="${PROJECT_BINARY_DIR}" GRIDTUNE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(gridtune_tests gridtune)

# Optimising a test takes far longer than running it, except for the naive algorithms.
if(NOT MSVC)
  target_compile_options(gridtune_tests PRIVATE -O0)
  set_source_files_properties(support/naive.cpp support/naive_movement.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
gtest_discover_tests(gridtune_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 1200)

# The program on the library page is compiled as it stands there.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/library.md)
file(READ ${PROJECT_SOURCE_DIR}/docs/library.md page)
string(REGEX MATCH "```cpp\n([^`]*)```[^`]*```text\n([^`]*)```" example "${page}")
file(CONFIGURE OUTPUT library_example.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
set(example_output "${CMAKE_MATCH_2}")
add_executable(library_example ${CMAKE_CURRENT_BINARY_DIR}/library_example.cpp)
gridtune_defaults(library_example)
target_link_libraries(library_example PRIVATE gridtune::core)
add_test(NAME Docs.LibraryExample COMMAND library_example)
set_tests_properties(Docs.LibraryExample PROPERTIES PASS_REGULAR_EXPRESSION "^${example_output}$")

foreach(way find_package add_subdirectory fetch_content deb released_apps)
  add_test(NAME Package.${way}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package/check ${way}
      ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.${way} PROPERTIES LABELS package SKIP_RETURN_CODE 77 COST 100)
endforeach()
set_tests_properties(Package.find_package Package.deb PROPERTIES RESOURCE_LOCK install_manifest)
