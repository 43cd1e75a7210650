# Finds the fonts that are compiled in.
set(font_folders /usr/share/fonts/truetype/dejavu /usr/share/fonts/dejavu /usr/share/fonts/TTF
  /usr/share/fonts/dejavu-sans-mono-fonts /Library/Fonts ~/Library/Fonts
  "$ENV{WINDIR}/Fonts" "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts")
find_file(GRIDTUNE_REGULAR_FONT DejaVuSansMono.ttf
  PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(GRIDTUNE_BOLD_FONT DejaVuSansMono-Bold.ttf
  PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
