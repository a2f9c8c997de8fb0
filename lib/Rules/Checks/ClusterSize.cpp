//===- ClusterSize.cpp - The rule cluster-size ----------------------------===//

#include "Engine/Launch.h"

namespace launchlint {

/// With cudaFuncAttributeNonPortableClusterSizeAllowed, on the GPUs that go
/// furthest.
static constexpr Int NonPortableCluster = 16;

namespace {

/// The cluster that a launch gets, from its attributes or else from its kernel.
struct Cluster {
  explicit Cluster(const Launch &L);
  Limit limit(const Term *Broken, const Term *Value, const Term *Allowed) const;

  const Launch &L;
  const Term *IsGiven; ///< By an attribute of the launch.
  Terms3 Axes;
  const Term *Blocks;
};

} // namespace

Cluster::Cluster(const Launch &L) : L(L) {
  TermFactory &T = L.Terms;
  IsGiven = T.truth(T.max(T.max(L.Cluster[0], L.Cluster[1]), L.Cluster[2]));
  Extent Own = L.kernel() ? L.kernel()->Cluster.value_or(Extent{1, 1, 1})
                          : Extent{1, 1, 1};
  for (unsigned I = 0; I < 3; ++I)
    Axes[I] = T.ite(IsGiven, L.Cluster[I], L.constant(Own[I]));
  Blocks = T.mul(T.mul(Axes[0], Axes[1]), Axes[2]);
}

Limit Cluster::limit(const Term *Broken, const Term *Value,
                     const Term *Allowed) const {
  Limit Result = L.atMost(Value, Allowed);
  Result.Broken = Broken ? Broken : Result.Broken;
  Result.Subject = "the size of the cluster";
  for (const Quantity &Axis : L.Fact.Cluster)
    Result.Sources.push_back(&Axis);
  Result.MayBeError = !L.Fact.OneOfSeveralKernels;
  std::optional<Extent> Own = L.kernel() ? L.kernel()->Cluster : std::nullopt;
  if (Own)
    Result.Notes = {{L.kernel()->Where,
                     "the cluster of " + L.kernelName() + " is declared here"}};
  Result.Repair = [Own](Sample &S, int64_t Allowed) {
    S.Cluster = Own || Allowed < 1 ? std::nullopt
                                   : std::optional(Extent{Allowed, 1, 1});
    Extent Unit = S.Cluster.value_or(Own.value_or(Extent{1, 1, 1}));
    for (unsigned I = 0; I < 3; ++I)
      S.Grid[I] = std::max(S.Grid[I] / Unit[I], int64_t(1)) * Unit[I];
    S.NonPortableCluster |= Unit[0] * Unit[1] * Unit[2] > Allowed;
  };
  return Result;
}

static void addSizeLimits(const Cluster &C, std::vector<Limit> &Limits) {
  const Launch &L = C.L;
  Limit Size = C.limit(nullptr, C.Blocks,
                       L.Terms.ite(L.On.bind(L.Fact.Settings.NonPortable),
                                   L.constant(NonPortableCluster),
                                   L.constant(L.GPU.PortableCluster)));
  Size.MayBeError &= !L.maySetUnseen(L.Fact.Settings.NonPortable) ||
                     C.Blocks->Bounds.Lo > NonPortableCluster;
  Size.Is = "this cluster has {value} blocks, {allows} {limit}";
  Size.Can = "the cluster exceeds {limit} blocks";
  Size.Advice =
      "use 8 blocks or fewer; cudaFuncAttributeNonPortableClusterSizeAllowed "
      "admits 16 on some GPUs";
  Limits.push_back(std::move(Size));

  if (!L.kernel() || !L.kernel()->MaxClusterBlocks)
    return;
  Limit Bound =
      C.limit(nullptr, C.Blocks, L.constant(*L.kernel()->MaxClusterBlocks));
  Bound.Is = "this cluster has {value} blocks, the launch bounds of " +
             L.kernelName() + " allow {limit}";
  Bound.Can =
      "the cluster exceeds the {limit} blocks that the launch bounds of " +
      L.kernelName() + " allow";
  Limits.push_back(std::move(Bound));
}

static void addShapeLimits(const Cluster &C, unsigned I,
                           std::vector<Limit> &Limits) {
  const Launch &L = C.L;
  TermFactory &T = L.Terms;
  std::string Axis = std::string("cluster.") + AxisLetters[I];
  Limit Empty =
      C.limit(T.equal(C.Axes[I], L.constant(0)), C.Axes[I], L.constant(1));
  Empty.Subject = Axis;
  Empty.Can = Axis + " is 0";
  Empty.Is = Empty.Can + ", {allows} no less than 1";
  Limits.push_back(std::move(Empty));

  if (L.kernel() && L.kernel()->Cluster) {
    const Term *Own = L.constant((*L.kernel()->Cluster)[I]);
    Limit Differs = C.limit(T.negate(T.equal(C.Axes[I], Own)), C.Axes[I], Own);
    Differs.Subject = Axis;
    Differs.Is =
        Axis + " is {value}, " + L.kernelName() + " takes only {limit}";
    Differs.Can =
        Axis + " is not the {limit} that " + L.kernelName() + " takes";
    Limits.push_back(std::move(Differs));
  }
  if (const Term *Required = L.Fact.Settings.RequiredCluster[I]) {
    Required = L.On.bind(Required);
    Limit Differs = C.limit(
        T.both(T.truth(Required), T.negate(T.equal(C.Axes[I], Required))),
        C.Axes[I], Required);
    Differs.Subject = Axis;
    Differs.Is =
        Axis + " is {value}, " + L.kernelName() + " was set to require {limit}";
    Differs.Can = Axis + " is not the {limit} that " + L.kernelName() +
                  " was set to require";
    Differs.Repair = [I](Sample &S, int64_t Unit) {
      S.Cluster = S.Cluster.value_or(Extent{1, 1, 1});
      (*S.Cluster)[I] = Unit;
      S.Grid[I] = std::max<int64_t>(S.Grid[I] / Unit, 1) * Unit;
    };
    Limits.push_back(std::move(Differs));
  }
  // With __block_size__ the grid counts clusters and not blocks.
  if (L.kernel() && L.kernel()->RequiredBlock)
    return;
  const Term *Divisor = T.max(C.Axes[I], L.constant(1));
  Limit Uneven = C.limit(T.truth(T.make(Op::Rem, {L.Grid[I], Divisor})),
                         L.Grid[I], Divisor);
  Uneven.About = LaunchPart::Grid;
  Uneven.Sources.insert(Uneven.Sources.begin(), &L.Fact.Grid[I]);
  Uneven.Subject = std::string("grid.") + AxisLetters[I];
  Uneven.Is = Uneven.Subject +
              " is {value}, which is no multiple of the cluster's {limit}";
  Uneven.Can = Uneven.Subject + " is no multiple of the cluster's {limit}";
  Uneven.Advice = "round the grid up to a multiple of the cluster";
  Uneven.Repair = [I](Sample &S, int64_t Unit) {
    S.Grid[I] = std::max<int64_t>(S.Grid[I] / Unit, 1) * Unit;
  };
  Limits.push_back(std::move(Uneven));
}

void addClusterSize(const Launch &L, std::vector<Limit> &Limits) {
  if (!L.isLaunch())
    return;
  if (L.kernel() && L.kernel()->ClusterUnknown) {
    Limits.emplace_back().Unknown =
        "the cluster of " + L.kernelName() +
        " may be set in the device pass or by another file";
    return;
  }
  Cluster C(L);
  if (C.IsGiven->is(0) && C.Blocks->is(1))
    return;
  if (L.GPU.PortableCluster == 0) {
    Limit Missing =
        C.limit(L.Terms.less(L.constant(1), C.Blocks), C.Blocks, L.constant(0));
    Missing.Is = "this cluster has {value} blocks, {allows} no clusters";
    Missing.Can = "the launch has a cluster, which takes sm_90 or later,";
    Missing.Advice =
        "ask for cudaDevAttrClusterLaunch, and fall back to a plain launch";
    Limits.push_back(std::move(Missing));
    return;
  }
  addSizeLimits(C, Limits);
  for (unsigned I = 0; I < 3; ++I)
    addShapeLimits(C, I, Limits);
}

} // namespace launchlint
