find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
# Its headers alone, since every shared library adds to the time that the program takes to start.
find_path(GRIDTUNE_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

add_library(gridtune_common STATIC
  common/check_rules.cpp
  common/config.cpp
  common/json_object.cpp
  common/locks.cpp
  common/reports.cpp
  common/settings.cpp)
gridtune_defaults(gridtune_common)
target_include_directories(gridtune_common PUBLIC .)
target_include_directories(gridtune_common SYSTEM PRIVATE ${GRIDTUNE_TOML_INCLUDE_DIR})
target_link_libraries(gridtune_common
  PUBLIC gridtune::formats gridtune::render fmt::fmt-header-only Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json)

# A library, so that the fuzzers can reach the contest formats.
add_library(gridtune_commands STATIC
  cli/check.cpp
  cli/checkerboard.cpp
  cli/console.cpp
  cli/convert.cpp
  cli/escape.cpp
  cli/folders.cpp
  cli/input.cpp
  cli/inspect.cpp
  cli/judge/checkerboard.cpp
  cli/judge/fire.cpp
  cli/judge/judge.cpp
  cli/judge/map_reduce.cpp
  cli/judge/problems.cpp
  cli/judge/scanner.cpp
  cli/pictures.cpp
  cli/studio.cpp
  cli/tune.cpp)
gridtune_defaults(gridtune_commands)
target_link_libraries(gridtune_commands PUBLIC gridtune_common)

add_executable(gridtune cli/arguments.cpp cli/main.cpp)
gridtune_defaults(gridtune)
target_link_libraries(gridtune PRIVATE gridtune_commands CLI11::CLI11)
set_target_properties(gridtune PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading shared libraries takes longer than most commands do, so take archives where they exist.
# Named first, they leave nothing for the shared ones to supply.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(gridtune PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
  set(archives "")
  foreach(name pugixml png16 z zstd)
    find_library(GRIDTUNE_${name}_ARCHIVE lib${name}.a)
    if(GRIDTUNE_${name}_ARCHIVE)
      list(APPEND archives ${GRIDTUNE_${name}_ARCHIVE})
    endif()
  endforeach()
  target_link_libraries(gridtune PRIVATE gridtune_common gridtune::render gridtune::formats ${archives})
endif()

if(GRIDTUNE_STUDIO)
  add_subdirectory(studio)
endif()
