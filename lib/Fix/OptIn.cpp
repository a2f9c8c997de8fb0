//===- OptIn.cpp - Asks for more shared memory before a launch ------------===//

#include "LaunchText.h"
#include "ProjectStyle.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

/// Whether \p C is built for another runtime too, through macros that rename
/// CUDA's calls one by one, and none renames the request.
static bool lacksPortableRequest(Workbench &W, const Code &C) {
  Repository &R = W.Lexed.around(C.File);
  const IndexedFile *Own = R.names().find(C.File);
  auto IsRenamed = [&](StringRef Name) {
    return any_of(R.names().definitionsOf(hashName(Name)),
                  [&](const Place &At) {
                    return At.What->What == Entity::Macro &&
                           R.Includes.unitOf(*Own).contains(At.In);
                  });
  };
  return Own && IsRenamed("cudaSuccess") &&
         !IsRenamed("cudaFuncAttributeMaxDynamicSharedMemorySize");
}

void proposeOptIn(Workbench &W, const Finding &F, std::vector<Proposal> &Out) {
  const Code &C = W.code(F.Site.File);
  const std::optional<LaunchText> L = LaunchText::read(C, C.at(F.Site));
  if (!L || L->Configuration.size() < 3 || !F.Example ||
      lacksPortableRequest(W, C))
    return;
  const TokenRange Size = L->Configuration[2];
  Editor Edit(W);
  std::string Bytes = C.text(Size).str(), Lines;
  if (!C.isPlain(Size)) {
    const std::string Name = Edit.newName(C, L->Function, "shared_bytes");
    Lines = "const size_t " + Name + " = " + Bytes + ";\n";
    Edit.replace(C, Size, Bytes = Name);
  }
  const std::string Request = checkedCall(
      W, Edit, C, L->Name,
      ("cudaFuncSetAttribute(" + C.text(L->Kernel) +
       ", cudaFuncAttributeMaxDynamicSharedMemorySize, " + Bytes + ")")
          .str(),
      (C[L->Name] + " needs more shared memory than this GPU has").str());
  // A request for less than the default would lower the limit for other
  // launches.
  const int64_t Default = F.Offending->Limit;
  const bool IsConstant =
      none_of(seq(Size.Begin, Size.End), [&](size_t I) { return C.isName(I); });
  Lines += IsConstant
               ? Request
               : "if (" + Bytes + " > " +
                     (Default % 1024 ? itostr(Default)
                                     : itostr(Default / 1024) + " * 1024") +
                     ") {\n\t" + join(split(Request, '\n'), "\n\t") + "\n}";
  Edit.prepend(C, L->Statement, Lines);
  if (std::optional<Fix> Made =
          Edit.finish("opt in to more shared memory", FixSafety::Safe))
    Out.push_back({std::move(*Made), {}, /*LeavesLimit=*/true});
}

} // namespace launchlint
