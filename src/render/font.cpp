// A plotter's font. Each glyph is strokes through points, written as two digits: across from 0 to
// 4, then down, with capitals from 0, small letters from 2, the baseline at 6 and tails to 8.
#include "render/font.hpp"

#include <array>

namespace gridtune {
namespace {

// clang-format off
constexpr std::array<std::string_view, 95> glyphs{
    "", "2024 26", "1011 3031", "1016 3036 0242 0444", "4111021333443505 2026",            //   ! " # $
    "0640 0010110100 3545463635", "46121120313204051626 2644", "2021",                       // % & '
    "30212637", "10212617", "2125 0244 0442", "2125 0343", "2617", "0343", "26",         // ( ) * + , - .
    "0640", "103041453616050110 1432", "112026 1636", "011030414206 0646",                 // / 0 1 2
    "01103041423323 334445361605", "36300444", "400002324345361605",                       // 3 4 5
    "3010010516364544331304", "00404116", "13020110304142331304051636454433",                // 6 7 8
    "16364541301001021333 3342", "22 26", "22 2617", "410345", "0242 0444", "014305",        // 9 : ; < = >
    "01103041422324 26", "343222132444413010010516 1636",                                  // ? @
    "062046 1434", "06003041423303 3344453606", "4130100105163645", "00304145360600",        // A B C D
    "40000646 0333", "400006 0333", "41301001051636454323", "0006 4046 0343",                // E F G H
    "1030 2026 1636", "204045361605", "0006 400346", "000646", "0600234046", "06004640",     // I J K L M N
    "103041453616050110", "06003041423303", "103041453616050110 2447",                       // O P Q
    "06003041423303 2346", "413010010213334445361605", "0040 2026", "000516364540",          // R S T U
    "002640", "0016223640", "0046 4006", "002340 2326", "00400646",                          // V W X Y Z
    "30101737", "0046", "10303717", "122032", "0747", "1021",                                // [ \ ] ^ _ `
    "12324346 441405163645", "0006 0312324345361605", "4332120305163645",                    // a b c
    "4046 4332120305163645", "04444332120305163646", "40302126 0242",                        // d e f
    "42473818 4332120305163645", "0006 0312324346", "122226 0646 20", "1232372808 30",       // g h i j
    "0006 420446", "1020253646", "0206 03122326 23324346", "0206 0312324346",                // k l m n
    "123243453616050312", "0208 0312324345361605", "4248 4332120305163645",                  // o p q
    "1216 14233242", "4212031434453606", "10152646 0242", "0205163645 4246",                 // r s t u
    "022642", "0216233642", "0246 4206", "0226 421808", "02420646",                          // v w x y z
    "30212213242637", "2027", "10212233242617", "03123443"};                                 // { | } ~
// clang-format on

constexpr std::string_view unknown = "0141460601";

}  // namespace

std::vector<Stroke> strokes_of(const Label& label) {
  const Xy unit{label.size * Label::advance / 6, label.size * 0.7 / 6};
  const double pen = label.size * (label.bold ? 0.125 : 0.088);
  std::vector<Stroke> strokes;
  double left = label.baseline.x + unit.x;
  for (const std::string& character : characters_of(label.text)) {
    std::string_view path = character.size() == 1 ? glyphs.at(character[0] - ' ') : unknown;
    while (!path.empty()) {
      Stroke& stroke = strokes.emplace_back(Stroke{{}, pen, label.colour});
      for (; !path.empty() && path[0] != ' '; path.remove_prefix(2)) {
        stroke.points.push_back(
            {left + (path[0] - '0') * unit.x, label.baseline.y + (path[1] - '6') * unit.y - 0.5});
      }
      if (stroke.points.size() == 1) stroke.width *= 1.6;
      if (!path.empty()) path.remove_prefix(1);
    }
    left += label.size * Label::advance;
  }
  return strokes;
}

}  // namespace gridtune
