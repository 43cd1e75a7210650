# Installs the DLLs that the programs need and Windows lacks, and fails if one cannot be found.
set(GRIDTUNE_LICENCE_DIR "" CACHE PATH "The licences of other people's code, to go with the programs")
if(GRIDTUNE_LICENCE_DIR)
  install(DIRECTORY ${GRIDTUNE_LICENCE_DIR}/ DESTINATION licences)
endif()

set(dll_folders ${CMAKE_FIND_ROOT_PATH} ${CMAKE_PREFIX_PATH})
list(TRANSFORM dll_folders APPEND /bin)
set(programs $<TARGET_FILE:gridtune>)
if(GRIDTUNE_STUDIO)
  list(APPEND programs $<TARGET_FILE:gridtune-studio>)
endif()
if(CMAKE_CROSSCOMPILING)
  install(CODE "set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")")
endif()
install(CODE "set(programs \"${programs}\")
  set(dll_folders \"${dll_folders}\")")
install(CODE [[
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} DIRECTORIES ${dll_folders}
    PRE_EXCLUDE_REGEXES "^api-ms-win-" "^(advapi32|kernel32|msvcrt|shell32|user32|ws2_32)[.]dll$"
    RESOLVED_DEPENDENCIES_VAR dlls)
  file(INSTALL ${dlls} DESTINATION "${CMAKE_INSTALL_PREFIX}")
]])
