// Each takes any bytes, and may only return or refuse them with Error.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gridtune::fuzz {

using Target = void (*)(std::string_view bytes);

const std::map<std::string, Target>& targets();

}  // namespace gridtune::fuzz
