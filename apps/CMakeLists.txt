find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(gridtune_common STATIC
  common/json_object.cpp
  common/reports.cpp
  common/settings.cpp)
gridtune_defaults(gridtune_common)
target_include_directories(gridtune_common PUBLIC .)
target_link_libraries(gridtune_common
  PUBLIC gridtune::formats gridtune::render fmt::fmt-header-only
  PRIVATE nlohmann_json::nlohmann_json)

add_executable(gridtune
  cli/arguments.cpp
  cli/checkerboard.cpp
  cli/console.cpp
  cli/escape.cpp
  cli/input.cpp
  cli/inspect.cpp
  cli/judge/checkerboard.cpp
  cli/judge/fire.cpp
  cli/judge/judge.cpp
  cli/judge/map_reduce.cpp
  cli/judge/problems.cpp
  cli/judge/scanner.cpp
  cli/main.cpp
  cli/tune.cpp)
gridtune_defaults(gridtune)
target_link_libraries(gridtune PRIVATE gridtune_common CLI11::CLI11)
set_target_properties(gridtune PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading the C++ runtime takes longer than most commands do.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(gridtune PRIVATE -static-libstdc++ -static-libgcc)
endif()
