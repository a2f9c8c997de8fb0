//===- PassStream.cpp - Gives a launch its stream -------------------------===//

#include "Editor.h"
#include "LaunchText.h"

using namespace llvm;

namespace launchlint {

void proposeStream(Workbench &W, const Finding &F, std::vector<Proposal> &Out) {
  const Code &C = W.code(F.Site.File);
  const std::optional<LaunchText> L = LaunchText::read(C, C.at(F.Site));
  if (!L)
    return;
  const std::string &Stream = F.Offending->Spelling;
  Editor Edit(W);
  if (L->Configuration.size() > 3)
    Edit.replace(C, L->Configuration[3], Stream);
  else
    Edit.insertAfter(C, L->Configuration.back().End - 1,
                     (L->Configuration.size() == 2 ? ", 0, " : ", ") + Stream);
  const bool IsTorchs = StringRef(Stream).starts_with("at::");
  if (IsTorchs && !C.text().contains(Stream))
    Edit.include(C, "ATen/cuda/CUDAContext.h", "c10/cuda/CUDAStream.h");
  // Other work may rely on the order that the default stream gave it.
  if (std::optional<Fix> Made =
          Edit.finish("launch on that stream", FixSafety::Unsafe)) {
    Out.push_back({std::move(*Made)});
    if (IsTorchs)
      Out.back().LibraryNames = {Stream.substr(0, Stream.find('('))};
  }
}

} // namespace launchlint
