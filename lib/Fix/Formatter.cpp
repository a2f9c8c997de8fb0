//===- Formatter.cpp - Gives edits the project's format -------------------===//

#include "launchlint/Fix/Formatter.h"
#include "clang/Format/Format.h"
#include <map>

using namespace llvm;
namespace format = clang::format;
namespace tooling = clang::tooling;

namespace launchlint {

format::FormatStyle formatStyleOf(StringRef File, StringRef Text) {
  format::FormatStyle Style =
      expectedToOptional(format::getStyle("file", File, "none", Text, nullptr,
                                          /*AllowUnknownOptions=*/true))
          .value_or(format::getNoStyle());
  Style.LineEnding = Text.detectEOL() == "\r\n" ? format::FormatStyle::LE_CRLF
                                                : format::FormatStyle::LE_LF;
  return Style;
}

/// None if the file has no format, or formatting would spoil the edits.
static std::optional<tooling::Replacements>
formatFile(StringRef File, StringRef Text,
           ArrayRef<tooling::Replacement> Edits) {
  const format::FormatStyle Style = formatStyleOf(File, Text);
  if (Style.DisableFormat)
    return std::nullopt;
  // Formatting a new include would sort those around it.
  auto Add = [&](tooling::Replacements &Into, bool Includes) {
    return none_of(Edits, [&](const tooling::Replacement &Edit) {
      return Edit.getReplacementText().starts_with("#include") == Includes &&
             errorToBool(Into.add(Edit));
    });
  };
  tooling::Replacements Code;
  if (!Add(Code, /*Includes=*/false))
    return std::nullopt;
  std::optional<tooling::Replacements> All =
      expectedToOptional(format::formatReplacements(Text, Code, Style));
  // Some styles put spaces between angle brackets, which nvcc may not take.
  auto Chevrons = [&](const tooling::Replacements &With) {
    const std::string Edited =
        cantFail(tooling::applyAllReplacements(Text, With));
    return std::pair(StringRef(Edited).count("<<<"),
                     StringRef(Edited).count(">>>"));
  };
  return All && Chevrons(*All) >= Chevrons(Code) && Add(*All, /*Includes=*/true)
             ? All
             : std::nullopt;
}

std::vector<Replacement> formatEdits(ArrayRef<Replacement> Edits,
                                     Sources &Files) {
  std::map<std::string, std::vector<tooling::Replacement>> ByFile;
  for (const auto &[Range, Text] : Edits) {
    const tooling::Replacement Edit(Range.Begin.File, Range.Begin.Offset,
                                    Range.Length, Text);
    if (auto &Own = ByFile[Range.Begin.File]; !is_contained(Own, Edit))
      Own.push_back(Edit);
  }
  std::vector<Replacement> Result;
  for (auto &[File, Own] : ByFile) {
    if (const auto Formatted = formatFile(File, Files.text(File), Own))
      Own.assign(Formatted->begin(), Formatted->end());
    for (const tooling::Replacement &Edit : Own)
      Result.push_back(
          {{Files.locate(File, Edit.getOffset()), Edit.getLength()},
           Edit.getReplacementText().str()});
  }
  return Result;
}

} // namespace launchlint
