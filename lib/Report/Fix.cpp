//===- Fix.cpp - Applying fixes to files ----------------------------------===//

#include "launchlint/Report/Fix.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

using namespace llvm;

namespace launchlint {
namespace {

/// The fixes for one file, none of which overlap.
struct Edits {
  std::vector<const Replacement *> Replacements;
  std::vector<const Finding *> Findings;

  /// Takes all of the fix or nothing, since half a swap is a new fault.
  void add(const Finding &F) {
    for (const Replacement &New : F.Fix)
      for (const Replacement *Old : Replacements)
        if (overlap(New.Range, Old->Range))
          return;
    append_range(Replacements, make_pointer_range(F.Fix));
    Findings.push_back(&F);
  }

  static bool overlap(const Span &A, const Span &B) {
    return A.Begin == B.Begin || (A.Begin.Offset < B.Begin.Offset + B.Length &&
                                  B.Begin.Offset < A.Begin.Offset + A.Length);
  }
};

} // namespace

static Error fixFile(StringRef File, std::vector<const Replacement *> Sorted,
                     sys::TimePoint<> Start) {
  auto Buffer = readFile(File);
  if (!Buffer)
    return Buffer.takeError();
  if (changedSince(File, Start))
    return createStringError("cannot fix '" + File +
                             "': it changed while it was checked");

  sort(Sorted, [](const Replacement *A, const Replacement *B) {
    return A->Range.Begin < B->Range.Begin;
  });
  StringRef Old = (*Buffer)->getBuffer();
  std::string New;
  size_t Done = 0;
  for (const Replacement *Edit : Sorted) {
    New += Old.slice(Done, Edit->Range.Begin.Offset);
    New += Edit->Text;
    Done = Edit->Range.Begin.Offset + Edit->Range.Length;
  }
  New += Old.substr(Done);
  return replaceFile(File, New);
}

Error applyFixes(ArrayRef<Finding> Findings, sys::TimePoint<> Start,
                 function_ref<void(const Finding &)> Fixed) {
  std::map<StringRef, Edits> ByFile;
  for (const Finding &F : Findings) {
    if (!F.FixIsApplied)
      continue;
    // Two files cannot be replaced in one step.
    StringRef File = F.Fix.front().Range.Begin.File;
    if (all_of(F.Fix, [&](const Replacement &Edit) {
          return Edit.Range.Begin.File == File;
        }))
      ByFile[File].add(F);
  }

  Error Errors = Error::success();
  for (const auto &[File, Planned] : ByFile) {
    if (Error E = fixFile(File, Planned.Replacements, Start)) {
      Errors = joinErrors(std::move(Errors), std::move(E));
      continue;
    }
    for (const Finding *F : Planned.Findings)
      Fixed(*F);
  }
  return Errors;
}

} // namespace launchlint
