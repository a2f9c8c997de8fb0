//===- SharedMemory.cpp - The rule shared-memory --------------------------===//

#include "Engine/Launch.h"

namespace launchlint {

/// The limit that the static and dynamic bytes together stay within \p Allowed.
static Limit totalAtMost(const Launch &L, const Term *Allowed) {
  const Term *Static = L.On.staticShared(L.Fact.Of);
  Limit Total = L.atMost(L.Terms.add(L.Shared, Static), Allowed);
  Total.Sources = {&L.Fact.Shared};
  Total.Subject = "the shared memory";
  Total.Mendable = OffendingSize::SharedBytes;
  Total.MayBeError =
      !L.Fact.OneOfSeveralKernels || L.Shared->Bounds.Lo > L.GPU.SharedOptIn;
  if (!Static->is(0) && L.Fact.Of &&
      (Static->isConstant() || L.Fact.Of->DeclaredSharedBytes.IsComplete))
    Total.Notes.push_back(
        {L.kernel()->Where,
         L.kernelName() + (Static->isConstant() ? " has " : " declares ") +
             withCommas(Static->Bounds.Hi) + " bytes of static shared memory"});
  Int Reserved = L.On.Context.Likely.lookup(Static) +
                 (Static->isConstant() ? Static->value() : 0);
  Total.Repair = [Reserved, IsLaunch = L.isLaunch()](Sample &S, int64_t Room) {
    Room = std::max<int64_t>(Room - Reserved, 0);
    if (IsLaunch)
      S.SharedBytes = std::min(S.SharedBytes, Room);
    else
      S.SharedOptIn = Room;
  };
  return Total;
}

/// Whether the limit of \p L rests on a query that \p Matches.
static bool
limitRestsOn(const Launch &L,
             llvm::function_ref<bool(const DeviceQuery &)> Matches) {
  return llvm::any_of(symbolsOf(L.Fact.Settings.SharedLimit),
                      [&](const Term *S) {
                        return Matches(L.On.Context.Facts.Queries.lookup(S));
                      });
}

void addSharedMemory(const Launch &L, std::vector<Limit> &Limits) {
  if (L.Shared->is(0))
    return;
  const bool IsOversized = limitRestsOn(L, [](const DeviceQuery &Q) {
    return Q.What == DeviceQuery::GrantedOversized;
  });
  // Other code in sight may have set that mode, and a GPU that the profiles
  // leave out may have it.
  const bool MayFitOversized =
      Range{L.GPU.SharedOptIn + 1, anyProfile().SharedOversized}.contains(
          L.Shared->Bounds.Lo) &&
      (IsOversized || (L.Fact.Settings.OptIns.empty() &&
                       limitRestsOn(L, [](const DeviceQuery &Q) {
                         return Q.SetBy == DeviceQuery::Seen;
                       })));
  Limit Device = totalAtMost(
      L, L.constant(IsOversized ? L.GPU.SharedOversized : L.GPU.SharedOptIn));
  Device.MayBeError &= !MayFitOversized;
  std::string What = L.isLaunch() ? "this launch" : "this opt-in";
  Device.Is =
      What +
      " needs {value} bytes of shared memory a block, {allows} {limit} at most";
  Device.Can =
      What +
      " exceeds the {limit} bytes of shared memory that a block can have";
  Device.Advice =
      "compare the size with cudaDevAttrMaxSharedMemoryPerBlockOptin, and fall "
      "back to smaller tiles or to global memory";
  for (const Location &Request : L.Fact.Settings.OptIns)
    Device.Notes.push_back(
        {Request, "an opt-in above that maximum is refused"});
  Limits.push_back(std::move(Device));
  if (!L.isLaunch())
    return;

  const Term *Granted = L.Terms.add(L.On.bind(L.Fact.Settings.SharedLimit),
                                    L.On.staticShared(L.Fact.Of));
  Limit Current = totalAtMost(L, Granted);
  Current.Broken =
      L.Terms.less(L.On.bind(L.Fact.Settings.SharedLimit), L.Shared);
  Current.MayBeError &=
      !L.maySetUnseen(L.Fact.Settings.SharedLimit) && !MayFitOversized;
  if (L.Fact.Settings.OptIns.empty()) {
    Current.Mendable = OffendingSize::SharedDefault;
    Current.Is = "this launch needs {value} bytes of shared memory a block, "
                 "{allows} {limit} without an opt-in";
    Current.Can = "this launch exceeds the {limit} bytes of shared memory that "
                  "a block has without an opt-in";
  } else {
    Current.Is = "this launch needs {value} bytes of shared memory a block, " +
                 L.kernelName() + " may take {limit}";
    Current.Can =
        "this launch exceeds the {limit} bytes of shared memory that " +
        L.kernelName() + " may take";
  }
  Current.Advice =
      !L.Fact.Settings.OptIns.empty()
          ? "make the opt-in cover this size, on every path to the launch"
          : "opt in first, for this very instantiation: "
            "cudaFuncSetAttribute(kernel, "
            "cudaFuncAttributeMaxDynamicSharedMemorySize, bytes)";
  if (L.Shared->has(Symbol::Input))
    Current.Advice += "; and check the size against "
                      "cudaDevAttrMaxSharedMemoryPerBlockOptin";
  for (const Location &Request : L.Fact.Settings.OptIns)
    Current.Notes.push_back({Request, "the last opt-in for it is here"});
  Limits.push_back(std::move(Current));
}

} // namespace launchlint
