//===- DefaultStream.cpp - The rule default-stream ------------------------===//

#include "Engine/Wording.h"
#include "Evidence/Clues.h"

using namespace llvm;

namespace launchlint {

static Evidence evidenceOf(const IgnoredStream &Stream) {
  const std::string Name = "'" + Stream.Name + "'";
  if (Stream.What == IgnoredStream::OfTensors)
    return {Evidence::Intended, Likelihood::Unlikely,
            "this file makes no use of PyTorch's streams", Stream.Where};
  return inFavour(Evidence::Stream,
                  Stream.What == IgnoredStream::Given
                      ? "the code is given the stream " + Name
                      : Name + " gives the stream to work on",
                  Stream.Where);
}

void checkDefaultStream(ArrayRef<const LaunchFact *> Reachable,
                        ArrayRef<LaunchSite>, std::vector<Finding> &Findings) {
  std::set<Location> Reported;
  for (const LaunchFact *Fact : Reachable) {
    const std::optional<IgnoredStream> &Stream = Fact->OtherStream;
    if (!Stream || !Reported.insert(Fact->At.Launch).second)
      continue;
    Finding F = findingAt(*Fact, LaunchPart::Other);
    F.Where = Fact->At.Launch;
    F.Rule = "default-stream";
    F.Message =
        "this launch goes to the default stream, and not to " +
        (Stream->What == IgnoredStream::OfTensors ? "PyTorch's current one"
                                                  : "'" + Stream->Name + "'");
    F.Grounds = {evidenceOf(*Stream)};
    F.Cause = Stream->Where;
    F.Notes = {
        {F.Where, "pass the stream as the fourth argument of the launch"}};
    if (!Stream->Spelling.empty()) {
      F.Offending = {OffendingSize::DefaultStream};
      F.Offending->Spelling = Stream->Spelling;
    }
    Findings.push_back(std::move(F));
  }
}

} // namespace launchlint
