# What gridtune::formats links. The build and the installed package both read this.
find_package(EXPAT REQUIRED)
find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

# Not every system that has these has their CMake packages.
foreach(_gridtune_name yaml zstd)
  string(TOUPPER GRIDTUNE_${_gridtune_name} _gridtune_prefix)
  set(_gridtune_target gridtune_${_gridtune_name}::${_gridtune_name})
  if(NOT TARGET ${_gridtune_target})
    find_path(${_gridtune_prefix}_INCLUDE_DIR ${_gridtune_name}.h REQUIRED)
    find_library(${_gridtune_prefix}_LIBRARY
      NAMES ${_gridtune_name} ${_gridtune_name}_static REQUIRED)
    add_library(${_gridtune_target} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(${_gridtune_target} PROPERTIES
      IMPORTED_LOCATION "${${_gridtune_prefix}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${${_gridtune_prefix}_INCLUDE_DIR}")
  endif()
endforeach()
