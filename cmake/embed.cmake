# Run as a script: writes ${output}, in which ${function} gives the bytes of ${files} by ${names}.
# They become arrays, since MSVC takes no long string.
set(arrays "")
set(entries "")
foreach(name file IN ZIP_LISTS names files)
  string(MAKE_C_IDENTIFIER embedded_${name} array)
  file(READ ${file} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND entries
    "{\"${name}\", {reinterpret_cast<const char*>(${array}), sizeof ${array}}},\n")
endforeach()
file(WRITE ${output} "#include \"${header}\"
${arrays}
const std::map<std::string, std::string_view>& ${function}() {
  static const std::map<std::string, std::string_view> all{${entries}};
  return all;
}
")
