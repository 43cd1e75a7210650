# Writes the source that compiles the fonts in, and names it in gridtune_font_source.
set(font_folders /usr/share/fonts/truetype/dejavu /usr/share/fonts/dejavu /usr/share/fonts/TTF
  /usr/share/fonts/dejavu-sans-mono-fonts /Library/Fonts ~/Library/Fonts)
find_file(GRIDTUNE_REGULAR_FONT DejaVuSansMono.ttf
  PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(GRIDTUNE_BOLD_FONT DejaVuSansMono-Bold.ttf
  PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(gridtune_font_source ${CMAKE_CURRENT_BINARY_DIR}/font_files.cpp)
add_custom_command(OUTPUT ${gridtune_font_source}
  COMMAND ${CMAKE_COMMAND} -Dregular=${GRIDTUNE_REGULAR_FONT} -Dbold=${GRIDTUNE_BOLD_FONT}
    -Doutput=${gridtune_font_source} -P ${CMAKE_CURRENT_LIST_DIR}/embed-fonts.cmake
  DEPENDS ${GRIDTUNE_REGULAR_FONT} ${GRIDTUNE_BOLD_FONT} ${CMAKE_CURRENT_LIST_DIR}/embed-fonts.cmake
  VERBATIM)
gridtune_compile_alone(${gridtune_font_source})
