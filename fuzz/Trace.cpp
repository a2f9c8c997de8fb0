//===- Trace.cpp - Fuzzes the reading of traces ---------------------------===//

#include "Fuzzer.h"
#include "launchlint/Rules/Finding.h"
#include "launchlint/Rules/ResourceUsage.h"

using namespace launchlint;

void fuzz(llvm::StringRef Input) {
  Trace Recorded;
  if (llvm::errorToBool(Recorded.add(Input)))
    return;
  ResourceUsage::fromTrace(Recorded);
  RecordedLaunches All;
  for (const TracedSite &Site : Recorded.Sites)
    All.add(Site.Seen);
  toString(All);
  UnitResult Nothing;
  joinTrace(Nothing, Recorded);
}
