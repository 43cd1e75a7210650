# Run as a script: writes the files ${regular} and ${bold} into ${output} as arrays.
set(text "#include <span>\nnamespace gridtune {\n")
foreach(weight regular bold)
  file(READ ${${weight}} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
  string(APPEND text "std::span<const unsigned char> ${weight}_font_file() {\n"
    "  static const unsigned char bytes[] = {${bytes}};\n  return bytes;\n}\n")
endforeach()
file(WRITE ${output} "${text}}\n")
