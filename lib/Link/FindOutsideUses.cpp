//===- FindOutsideUses.cpp - What other files do with our names -----------===//

#include "launchlint/Link/Link.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

static Question questionFor(const OutsideUse &Use, StringRef File) {
  // Only a call has to be told from that of a namesake, which takes a parse.
  return {Use.What == OutsideUse::Write ? Question::Writers : Question::Callers,
          Use.Of, File.str(), Use.What == OutsideUse::Call ? UINT_MAX : 0};
}

void findOutsideUses(StringRef File, MutableArrayRef<OutsideUse> Uses,
                     OtherFiles &Program) {
  if (Uses.empty())
    return;
  std::vector<Question> Questions;
  for (const OutsideUse &Use : Uses)
    Questions.push_back(questionFor(Use, File));
  // Such a function is a part of this program, and can name a global as a
  // library could not.
  auto IsMissing = [&](const Signature &Function) {
    return Program.ask({{Question::Definition, Function, File.str()}})
        .front()
        .Summaries.empty();
  };
  for (auto [Use, A] : zip_equal(Uses, Program.ask(Questions)))
    switch (Use.What) {
    case OutsideUse::Call:
      Use.MayHappen = A.pointsToSome();
      break;
    case OutsideUse::CallAtStartup:
      Use.MayHappen = A.IsNamedAtStartup;
      break;
    case OutsideUse::Write:
      Use.MayHappen = !A.IsComplete || any_of(Use.Neighbours, IsMissing);
      break;
    }
}

} // namespace launchlint
