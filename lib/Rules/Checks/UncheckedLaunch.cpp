//===- UncheckedLaunch.cpp - The rule unchecked-launch --------------------===//

#include "Engine/Wording.h"

using namespace llvm;

namespace launchlint {

/// Reports each launch whose error is read on none of the paths to it.
void checkUncheckedLaunches(ArrayRef<const LaunchFact *> Reachable,
                            ArrayRef<LaunchSite> Sites,
                            std::vector<Finding> &Findings) {
  // The error may be read in a part that the analysis did not get to.
  std::set<Location> Incomplete, Settled;
  for (const LaunchSite &Site : Sites)
    if (!Site.Gap.empty())
      Incomplete.insert(Site.Where);
  for (const LaunchFact *Fact : Reachable)
    if (Fact->ErrorIsRead)
      Settled.insert(Fact->At.Launch);

  for (const LaunchFact *Fact : Reachable) {
    if (Incomplete.count(Fact->At.Site) ||
        !Settled.insert(Fact->At.Launch).second)
      continue;
    Finding F = findingAt(*Fact, LaunchPart::Other);
    F.Where = Fact->At.Launch;
    F.Rule = "unchecked-launch";
    F.Message = "nothing reads the error of this launch";
    F.Notes = {{F.Where,
                "check cudaGetLastError() after it: "
                "cudaDeviceSynchronize() does not report a launch that "
                "was refused"}};
    Findings.push_back(std::move(F));
  }
}

} // namespace launchlint
