# A system's own GoogleTest serves only its own compiler and processor.
if(GRIDTUNE_GOOGLETEST_SOURCE)
  set(INSTALL_GTEST OFF)
  add_subdirectory(${GRIDTUNE_GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL)
  foreach(part gtest gmock)
    gridtune_optimise(${part} RELEASE -O0)
  endforeach()
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

add_library(gridtune_testing STATIC support/naive.cpp support/naive_movement.cpp support/testing.cpp)
gridtune_defaults(gridtune_testing)
gridtune_optimise(gridtune_testing RELEASE -O2 DEBUG -O2)
target_include_directories(gridtune_testing PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gridtune_testing PUBLIC gridtune_scenes GTest::gmock GTest::gtest_main)

function(gridtune_tests target)
  gridtune_defaults(${target})
  # Optimising a test takes far longer than running it.
  gridtune_optimise(${target} RELEASE -O0 DEBUG -O0)
  target_link_libraries(${target} PRIVATE gridtune_testing)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 1200 LABELS ${target})
endfunction()

add_subdirectory(core)
if(GRIDTUNE_CORE_ONLY)
  return()
endif()

find_package(EXPAT REQUIRED)
find_package(PNG REQUIRED)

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
  drawing/art_pictures_test.cpp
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
  formats/xml_test.cpp
  fuzz/replay_test.cpp
  ldtk/auto_rules_test.cpp
  ldtk/projects.cpp
  ldtk/samples_test.cpp
  ldtk/tile_writing_test.cpp
  readers/arrays_test.cpp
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
  stress/inputs_test.cpp
  stress/statements.cpp
  stress/stress_test.cpp
  support/program.cpp
  support/xml.cpp)
if(WIN32)
  target_sources(gridtune_tests PRIVATE
    windows/child.cpp
    windows/console_test.cpp
    windows/names_test.cpp
    windows/replacing_test.cpp
    windows/stress_test.cpp
    windows/studio_test.cpp)
  add_executable(misbehave windows/misbehave.cpp)
  gridtune_defaults(misbehave)
  set_target_properties(misbehave PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(gridtune_tests misbehave)
else()
  # These need a POSIX shell. scripts/test-windows has them try the Windows programs too.
  target_sources(gridtune_tests PRIVATE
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
    cli/mistakes_test.cpp
    cli/project_test.cpp
    cli/stress_test.cpp
    cli/tune_corpus_test.cpp
    drawing/drawing_corpus_test.cpp
    readers/brought_corpus_test.cpp)
endif()
gridtune_tests(gridtune_tests)
target_link_libraries(gridtune_tests PRIVATE
  gridtune_fuzz_targets gridtune_saved_scenes EXPAT::EXPAT PNG::PNG)
target_compile_definitions(gridtune_tests PRIVATE
  GRIDTUNE_PROGRAM_DIR="${PROJECT_BINARY_DIR}" GRIDTUNE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(gridtune_tests gridtune)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_definitions(gridtune_tests PRIVATE GRIDTUNE_SANITIZED)
endif()
if(GRIDTUNE_GIF)
  find_package(GIF REQUIRED)
  target_link_libraries(gridtune_tests PRIVATE GIF::GIF)
  target_compile_definitions(gridtune_tests PRIVATE GRIDTUNE_GIF)
endif()

if(WIN32)
  return()
endif()
foreach(way find_package add_subdirectory fetch_content deb released_apps)
  add_test(NAME Package.${way}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package/check ${way}
      ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.${way} PROPERTIES LABELS package SKIP_RETURN_CODE 77 COST 100)
endforeach()
set_tests_properties(Package.find_package Package.deb PROPERTIES RESOURCE_LOCK install_manifest)
