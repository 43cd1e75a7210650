# find_package(gridtune [COMPONENTS core formats render]). With no components, it loads every
# library that was installed.
include("${CMAKE_CURRENT_LIST_DIR}/gridtune-core.cmake")
set(gridtune_core_FOUND TRUE)

if("render" IN_LIST gridtune_FIND_COMPONENTS)
  list(APPEND gridtune_FIND_COMPONENTS formats)
endif()

foreach(_gridtune_part formats render)
  if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/gridtune-${_gridtune_part}.cmake" AND
     (NOT gridtune_FIND_COMPONENTS OR _gridtune_part IN_LIST gridtune_FIND_COMPONENTS))
    include("${CMAKE_CURRENT_LIST_DIR}/${_gridtune_part}-dependencies.cmake" OPTIONAL)
    include("${CMAKE_CURRENT_LIST_DIR}/gridtune-${_gridtune_part}.cmake")
    set(gridtune_${_gridtune_part}_FOUND TRUE)
  endif()
endforeach()

foreach(_gridtune_part IN LISTS gridtune_FIND_COMPONENTS)
  if(gridtune_FIND_REQUIRED_${_gridtune_part} AND NOT gridtune_${_gridtune_part}_FOUND)
    set(gridtune_FOUND FALSE)
    set(gridtune_NOT_FOUND_MESSAGE "gridtune::${_gridtune_part} is not installed")
  endif()
endforeach()
