//===- Widen.cpp - Computes an index in 64 bits ---------------------------===//

#include "Editor.h"

using namespace llvm;

namespace launchlint {

/// Widens each `blockDim.x * gridDim.x` in \p Body, since a loop's stride must
/// reach as far as its start. Returns whether a variable is given another type.
static bool widenStrides(Editor &Edit, const Code &C, TokenRange Body) {
  bool HasNewType = false;
  for (size_t I = Body.Begin; I < Body.End; ++I) {
    if (!C.is(I - 1, {"=", "+="}) || !C.is(I, {"blockDim", "gridDim"}) ||
        !C.is(I + 3, {"*"}) || !C.is(I + 4, {"blockDim", "gridDim"}) ||
        C[I] == C[I + 4] || C.directiveOf(I) != Code::None)
      continue;
    Edit.insertBefore(C, I, "static_cast<int64_t>(");
    Edit.insertAfter(C, I + 2, ")");
    TokenRange Type = {I - 2, I - 2};
    while (C.is(Type.Begin - 1, {"int", "unsigned", "int32_t", "uint32_t"}))
      --Type.Begin;
    if (Type.size() && !C.is(Type.Begin - 1, {"long"})) {
      Edit.replace(C, Type, "int64_t");
      HasNewType = true;
    }
  }
  return HasNewType;
}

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
  const Location &First = F.Fixes.front().Edits.back().Range.Begin;
  const Code &C = W.code(First.File);
  const std::optional<TokenRange> Body = C.bodyAround(C.at(First));
  if (Body &&
      none_of(F.Fixes.front().Edits,
              [&](const Replacement &Each) {
                const size_t I = C.at(Each.Range.Begin);
                return C.is(I, {"gridDim"}) || C.is(I + 4, {"gridDim"});
              }) &&
      widenStrides(Edit, C, *Body))
    Safety = FixSafety::Unsafe;
  if (std::optional<Fix> Made = Edit.finish(F.Fixes.front().Title, Safety))
    Out.push_back({std::move(*Made)});
}

} // namespace launchlint
