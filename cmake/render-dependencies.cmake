# What gridtune::render links if it writes GIF. The build and the installed package both read this.
if(NOT TARGET PkgConfig::gridtune_cgif)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(gridtune_cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)
endif()
