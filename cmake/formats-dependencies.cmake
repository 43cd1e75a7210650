# What gridtune::formats links. The build and the installed package both read this.
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)

# Not every system that has Zstandard has its CMake package.
if(NOT TARGET gridtune_zstd::zstd)
  find_path(GRIDTUNE_ZSTD_INCLUDE_DIR zstd.h REQUIRED)
  find_library(GRIDTUNE_ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
  add_library(gridtune_zstd::zstd UNKNOWN IMPORTED GLOBAL)
  set_target_properties(gridtune_zstd::zstd PROPERTIES
    IMPORTED_LOCATION "${GRIDTUNE_ZSTD_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${GRIDTUNE_ZSTD_INCLUDE_DIR}")
endif()
