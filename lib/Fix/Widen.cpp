//===- Widen.cpp - Computes an index in 64 bits ---------------------------===//

#include "Editor.h"

using namespace llvm;

namespace launchlint {

void proposeWidening(Workbench &W, const Finding &F,
                     std::vector<Proposal> &Out) {
  if (F.Fixes.empty())
    return;
  Editor Edit(W);
  FixSafety Safety = FixSafety::Safe;
  for (const Replacement &Each : F.Fixes.front().Edits) {
    const Code &C = W.code(Each.Range.Begin.File);
    Location End = Each.Range.Begin;
    End.Offset += Each.Range.Length;
    const TokenRange Tokens = {C.at(Each.Range.Begin), C.at(End)};
    if (!C.text().contains("int64_t"))
      Edit.include(C, "cstdint", "stdint.h");
    if (Tokens.size()) {
      // A variable of another type may choose other overloads.
      Safety = FixSafety::Unsafe;
      Edit.replace(C, Tokens, Each.Text);
    } else if (Each.Text == ")") {
      Edit.insertAfter(C, Tokens.Begin - 1, Each.Text);
    } else {
      Edit.insertBefore(C, Tokens.Begin, Each.Text);
    }
  }
  if (std::optional<Fix> Made = Edit.finish(F.Fixes.front().Title, Safety))
    Out.push_back({std::move(*Made)});
}

} // namespace launchlint
