//===- CooperativeSize.cpp - The rule cooperative-size --------------------===//

#include "Engine/Launch.h"

namespace launchlint {

void addCooperativeSize(const Launch &L, std::vector<Limit> &Limits) {
  if (L.Fact.Form != LaunchFact::Cooperative)
    return;
  const Term *SMs = L.On.smCount();
  Limit Resident =
      L.atMost(L.Terms.mul(L.Terms.mul(L.Grid[0], L.Grid[1]), L.Grid[2]),
               L.Terms.mul(L.On.bind(L.Fact.Resident), SMs));
  Resident.About = LaunchPart::Grid;
  for (const Quantity &Axis : L.Fact.Grid)
    Resident.Sources.push_back(&Axis);
  Resident.Subject = "the number of blocks";
  std::string Where = SMs->isConstant()
                          ? "on " + withCommas(SMs->value()) + " SMs"
                          : "even on " + withCommas(SMs->Bounds.Hi) + " SMs";
  Resident.Is = "this cooperative grid has {value} blocks, {allows} at most "
                "{limit} at once " +
                Where;
  Resident.Can =
      "the cooperative grid exceeds the {limit} blocks that can be resident " +
      Where;
  Resident.Advice = "clamp the grid to "
                    "cudaOccupancyMaxActiveBlocksPerMultiprocessor times the "
                    "number of SMs, and loop in the kernel";
  Resident.MayBeError = !L.On.resources(L.Fact.Of) ||
                        !L.On.Context.Options.Resources->mayBeStale();
  Resident.Repair = [](Sample &S, int64_t Allowed) {
    S.Grid = {Allowed, 1, 1};
  };
  Limits.push_back(std::move(Resident));
}

} // namespace launchlint
