# Most of the time to compile a file goes on the headers and templates that its neighbours use too.
# So files are compiled together, as GRIDTUNE_UNITY says, and names within a target must not clash.
function(gridtune_group_sources target)
  if(NOT GRIDTUNE_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    if(GRIDTUNE_UNITY STREQUAL "target" OR NOT folder OR IS_ABSOLUTE "${folder}")
      set(folder ${target})
    endif()
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Outside the core, optimising to the full takes longer than it ever saves. DEBUG is for the
# sanitizers' preset, which otherwise optimises a little.
function(gridtune_optimise target)
  cmake_parse_arguments(PARSE_ARGV 1 for "" "" "RELEASE;DEBUG")
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE
      "$<$<CONFIG:Release>:${for_RELEASE}>" "$<$<CONFIG:Debug>:${for_DEBUG}>")
  endif()
endfunction()

function(gridtune_compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Compiles FILES into a target, where FUNCTION, which HEADER declares, gives each by one of NAMES.
function(gridtune_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "HEADER;FUNCTION" "NAMES;FILES")
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${the_FILES} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Doutput=${output} -Dheader=${the_HEADER} -Dfunction=${the_FUNCTION}
      "-Dnames=${the_NAMES}" "-Dfiles=${the_FILES}" -P ${script})
  target_sources(${target} PRIVATE ${output})
  gridtune_compile_alone(${output})
endfunction()

# The language level and the warnings of every target in this project.
function(gridtune_defaults target)
  gridtune_group_sources(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(MSVC)
    # Warning 4068 is for `#pragma GCC unroll`.
    target_compile_options(${target} PRIVATE
      /W3 /utf-8 /bigobj /Zc:preprocessor /wd4068 $<$<BOOL:${GRIDTUNE_WERROR}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor $<$<BOOL:${GRIDTUNE_WERROR}>:-Werror>)
    # A fused multiply and add rounds once instead of twice, so Arm would get other results.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # There GCC aligns the stack to 16 bytes, and yet spills AVX2's vectors as if it were 32.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    # The compiler's own libraries would otherwise be three more DLLs.
    target_link_options(${target} PRIVATE -static)
  endif()
  # GCC 12 sees an overlap in `"literal" + std::string` that cannot happen.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  # Clang blames the caller of `std::stable_sort` for a deprecated call within libstdc++ 12.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT CMAKE_CXX_FLAGS MATCHES "-stdlib=libc")
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
endfunction()

# One of the installed libraries, gridtune::<name>. They are static because they share internals.
function(gridtune_library name)
  add_library(gridtune_${name} STATIC ${ARGN})
  add_library(gridtune::${name} ALIAS gridtune_${name})
  gridtune_defaults(gridtune_${name})
  set_target_properties(gridtune_${name} PROPERTIES
    EXPORT_NAME ${name}
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden)
  target_include_directories(gridtune_${name}
    PUBLIC
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
      $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()
