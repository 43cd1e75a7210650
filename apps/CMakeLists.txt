find_package(CLI11 REQUIRED)

add_library(gridtune_console STATIC
  common/arguments.cpp common/console.cpp common/${gridtune_system}.cpp)
gridtune_compile_alone(common/windows.cpp)
gridtune_defaults(gridtune_console)
gridtune_optimise(gridtune_console RELEASE -O1 DEBUG -O0)
target_include_directories(gridtune_console PUBLIC .)
target_link_libraries(gridtune_console PUBLIC gridtune_service PRIVATE CLI11::CLI11)

add_executable(gridtune
  cli/check.cpp
  cli/checkerboard.cpp
  cli/child.cpp
  cli/convert.cpp
  cli/display.cpp
  cli/edit.cpp
  cli/edits.cpp
  cli/escape.cpp
  cli/inspect.cpp
  cli/judge.cpp
  cli/main.cpp
  cli/solver.cpp
  cli/stress.cpp
  cli/tune.cpp)
if(WIN32)
  gridtune_compile_alone(cli/child.cpp)
endif()
gridtune_defaults(gridtune)
gridtune_optimise(gridtune RELEASE -O1 DEBUG -O0)
target_link_libraries(gridtune PRIVATE gridtune_console)
set_target_properties(gridtune PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading shared libraries takes longer than most commands do, so take archives where they exist.
# Named first, they leave nothing for the shared ones to supply.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(gridtune PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
  set(archives "")
  foreach(name expat png16 z zstd)
    find_library(GRIDTUNE_${name}_ARCHIVE lib${name}.a)
    if(GRIDTUNE_${name}_ARCHIVE)
      list(APPEND archives ${GRIDTUNE_${name}_ARCHIVE})
    endif()
  endforeach()
  target_link_libraries(gridtune PRIVATE gridtune_service gridtune::render gridtune::formats ${archives})
endif()

if(GRIDTUNE_STUDIO)
  add_subdirectory(studio)
endif()
