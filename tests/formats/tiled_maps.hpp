// Small Tiled maps, put together from parts.
#pragma once

#include <string>

namespace gridtune::test {

/// GID 2 collides, and 3 is a spawn.
inline const std::string tileset =
    R"(<tileset name="t" tilewidth="16" tileheight="16" tilecount="4"><image source="art/t.png"/>
<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
<tile id="2" type="spawn"/></tileset>)";

inline std::string tmx(const std::string& body,
                       const std::string& attributes = R"(width="3" height="2")") {
  return "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" tilewidth=\"16\" "
         "tileheight=\"16\" " +
         attributes + ">\n <tileset firstgid=\"1\" source=\"t.tsx\"/>\n " + body + "\n</map>\n";
}

inline std::string layer(const std::string& name, const std::string& data,
                         const std::string& how = R"( encoding="csv")") {
  return "<layer name=\"" + name + R"(" width="3" height="2"><data)" + how + ">" + data +
         "</data></layer>";
}

inline std::string tmj(const std::string& layers, const std::string& more = "") {
  return R"({"width":3, "height":2, "tileheight":16, "opacity":1.50e0, )" + more +
         R"("tilewidth":16, "tilesets":[{"firstgid":1, "source":"t.tsx"}], "layers":[)" + layers +
         "]}";
}

inline std::string objects(const std::string& items) {
  return "<objectgroup name=\"Things\">" + items + "</objectgroup>";
}

}  // namespace gridtune::test
