add_executable(gridtune_core_tests
  base_test.cpp
  checkerboard_test.cpp
  escape_test.cpp
  good_map_test.cpp
  kernels_test.cpp
  level_test.cpp
  live_field_test.cpp
  measure_test.cpp
  movement_test.cpp
  pinned_runs_test.cpp
  repair_test.cpp
  rules_test.cpp
  search_test.cpp
  tune_methods_test.cpp
  tune_proof_test.cpp
  tune_test.cpp
  what_if_test.cpp)
gridtune_tests(gridtune_core_tests)
target_include_directories(gridtune_core_tests SYSTEM PRIVATE ${GRIDTUNE_HIGHWAY_INCLUDE_DIR})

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
