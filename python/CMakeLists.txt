find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(gridtune_python NB_SUPPRESS_WARNINGS
  src/arrays.cpp src/board.cpp src/file.cpp src/module.cpp src/results.cpp src/talk.cpp)
gridtune_defaults(gridtune_python)
set_target_properties(gridtune_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(gridtune_python PRIVATE gridtune_service)

install(TARGETS gridtune_python LIBRARY DESTINATION gridtune)
if(SKBUILD)
  # The programs themselves, so that a command does not wait for Python to start.
  install(TARGETS gridtune RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
  if(GRIDTUNE_STUDIO)
    install(TARGETS gridtune-studio RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
  endif()
  install(FILES ${gridtune_font_licence} DESTINATION ${SKBUILD_METADATA_DIR}/licenses
    RENAME LICENSE-DejaVu OPTIONAL)
endif()
