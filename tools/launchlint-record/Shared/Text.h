//===- Text.h - Numbers and names in messages -------------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_SHARED_TEXT_H
#define LAUNCHLINT_TOOLS_RECORD_SHARED_TEXT_H

#include "Shared/Records.h"
#include <string>
#include <string_view>

namespace launchlint::record {

/// "65,536"
inline std::string withCommas(uint64_t Number) {
  std::string Text = std::to_string(Number);
  for (size_t End = Text.size(); End > 3; End -= 3)
    Text.insert(End - 3, ",");
  return Text;
}

/// "(4, 65536, 1)"
inline std::string spell(const Dim3 &Size) {
  return "(" + std::to_string(Size[0]) + ", " + std::to_string(Size[1]) + ", " +
         std::to_string(Size[2]) + ")";
}

inline bool startsWith(std::string_view Text, std::string_view Start) {
  return Text.substr(0, Start.size()) == Start;
}

inline std::string_view fileNameOf(std::string_view Path) {
  return Path.substr(Path.rfind('/') + 1);
}

} // namespace launchlint::record

#endif
