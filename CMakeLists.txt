cmake_minimum_required(VERSION 3.22)
project(gridtune
  VERSION 0.1.0
  DESCRIPTION "Measures tile maps and changes them as little as possible to meet a target"
  LANGUAGES C CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)

option(GRIDTUNE_CORE_ONLY "Build only gridtune::core, for a game that embeds it" OFF)
option(GRIDTUNE_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(GRIDTUNE_GIF "Write GIF, which needs cgif" ${UNIX})
option(GRIDTUNE_WERROR "Treat compiler warnings as errors" OFF)
set(GRIDTUNE_UNITY folder CACHE STRING "Which files are compiled as one: folder, target or off")
cmake_dependent_option(GRIDTUNE_APPS "Build the command line"
  ${PROJECT_IS_TOP_LEVEL} "NOT GRIDTUNE_CORE_ONLY" OFF)
cmake_dependent_option(GRIDTUNE_STUDIO "Build the browser editor" ON "GRIDTUNE_APPS" OFF)
cmake_dependent_option(GRIDTUNE_PYTHON "Build the Python module" OFF "GRIDTUNE_APPS" OFF)
cmake_dependent_option(GRIDTUNE_TESTS "Build the tests" OFF
  "GRIDTUNE_APPS OR GRIDTUNE_CORE_ONLY" OFF)
cmake_dependent_option(GRIDTUNE_BENCH "Build the benchmark" OFF "GRIDTUNE_APPS" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The font is compiled in, and its licence asks to go with every copy.
set(gridtune_font_licence /usr/share/doc/fonts-dejavu-core/copyright)

# Each folder that needs the operating system has a file of each name.
if(WIN32)
  set(gridtune_system windows)
else()
  set(gridtune_system posix)
endif()

include(cmake/targets.cmake)

add_subdirectory(src)
if(GRIDTUNE_APPS)
  add_subdirectory(apps)
endif()
if(GRIDTUNE_PYTHON)
  add_subdirectory(python)
endif()
if(GRIDTUNE_TESTS OR GRIDTUNE_BENCH)
  add_subdirectory(tests/scenes)
endif()
if(GRIDTUNE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDTUNE_BENCH)
  add_subdirectory(bench)
endif()
if(GRIDTUNE_INSTALL)
  include(cmake/install.cmake)
endif()
