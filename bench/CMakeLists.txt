# The textbook solutions get the same compiler flags as gridtune does.
foreach(problem checkerboard fire map_reduce)
  add_executable(textbook_${problem} textbook/${problem}.cpp)
  gridtune_defaults(textbook_${problem})
  target_include_directories(textbook_${problem} PRIVATE .)
  target_link_options(textbook_${problem} PRIVATE $<TARGET_PROPERTY:gridtune,LINK_OPTIONS>)
  list(APPEND textbook_programs textbook_${problem})
endforeach()

find_package(Boost CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

add_executable(gridtune_bench art.cpp boards.cpp contest.cpp fields.cpp harness.cpp main.cpp
  maps.cpp peers.cpp program.cpp reading.cpp tuning.cpp)
gridtune_defaults(gridtune_bench)
target_include_directories(gridtune_bench PRIVATE .)
target_link_libraries(gridtune_bench PRIVATE gridtune_saved_scenes gridtune_service
  Boost::headers PkgConfig::tcod)
target_compile_definitions(gridtune_bench PRIVATE GRIDTUNE_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(gridtune_bench gridtune ${textbook_programs})
