//===- FactDigest.cpp - Tells whether launch facts have changed -----------===//

#include "launchlint/Facts/FactDigest.h"
#include "Fields.h"
#include "launchlint/Support/DiskCache.h"

using namespace llvm;

namespace launchlint {

LAUNCHLINT_FIELDS(Symbol, Name, Why, Constraint, Presumed, Enumerators, Family,
                  Source, IsFlag, IsNullTest, IsPersistent, IsOftenZero,
                  MayBeFixed, MeasuresData, IsCallersOwn)
LAUNCHLINT_FIELDS(ArgumentPair, Grid, Block)
LAUNCHLINT_FIELDS(LimitCheck, Where, Condition, Checked, Limit)
LAUNCHLINT_FIELDS(CallSite, Where, Callee)
LAUNCHLINT_FIELDS(Division, Dividend, Divisor, DividendWritten, DivisorWritten)
LAUNCHLINT_FIELDS(DeviceQuery, What, Of, Threads, SharedBytes, SetBy,
                  SetToAtMost)
LAUNCHLINT_FIELDS(Placement, Site, Launch, Where, Function, Calls, Formerly)
LAUNCHLINT_FIELDS(LaunchOrigin, Entry, Start, Functions, EarlierCalls,
                  Forwarded, Files, Passed, Tentative, IsLastResort)
LAUNCHLINT_FIELDS(KernelState, SharedLimit, NonPortable, OptIns,
                  RequiredCluster)
LAUNCHLINT_FIELDS(LaunchSpelling, Arguments, Shared, BlockDivisor,
                  GridDivisions, Checks)
LAUNCHLINT_FIELDS(KernelWork, Arguments, RemainderIsUnhandled, HasOtherGrids)
LAUNCHLINT_FIELDS(IgnoredStream, What, Where, Name, Spelling)
LAUNCHLINT_FIELDS(Suppositions, Checks, Macros, Comments, EarlierOptIn,
                  Launcher, OpaqueValues)
LAUNCHLINT_FIELDS(LaunchFact, Form, Of, OneOfSeveralKernels, Grid, Block,
                  Shared, Cluster, Resident, Reach, EarlierLaunchesSucceeded,
                  ErrorIsRead, OtherStream, At, From, Settings, Written, Work,
                  Supposed)
LAUNCHLINT_FIELDS(LaunchSite, Where, Parsed, Inactive, Gap, Unproved)
LAUNCHLINT_FIELDS(KernelLink, Fact, Name, IsDefined)
LAUNCHLINT_FIELDS(UnitFacts, Terms, Sites, Launches, Kernels, Queries,
                  HasKernelAttributes, LoopTests, OtherNodes, Entries,
                  KernelLinks)

class FactDigest::Writer : public ArchiveWriter<Writer> {
public:
  explicit Writer(FactDigest &Into) : Into(Into) {}

  using ArchiveWriter::put;

  void put(const Location &Where) {
    (*this)(Where.File, Where.Line, Where.Column);
    Into.Offsets[Where.File][{Where.Line, Where.Column}] = Where.Offset;
  }

  /// Those that no fact uses count too, since the order in which terms were
  /// made steers the solver.
  void put(const TermFactory &Terms) {
    put(Terms.terms().size());
    for (const Term *T : Terms.terms()) {
      (*this)(T->Kind, T->Type, uint8_t(T->Operands.size()));
      for (const Term *Operand : T->Operands)
        put(Operand);
      if (T->Operands.empty())
        (*this)(T->Bounds, T->Unknown);
    }
  }
  void put(const Term *T) { put(T ? T->Id + 1 : 0); }

  // The order of these tables is that of addresses.
  void put(const DenseSet<const Term *> &Set) {
    SmallVector<unsigned> Ids;
    for (const Term *T : Set)
      Ids.push_back(T->Id);
    sort(Ids);
    put(Ids);
  }
  void put(const DenseMap<const Term *, DeviceQuery> &Map) {
    std::map<unsigned, DeviceQuery> ById;
    for (const auto &[T, Query] : Map)
      ById[T->Id] = Query;
    put(ById);
  }

  /// Writes an object where it is first met, and its number each time.
  template <typename T> void put(T *Object) {
    auto [It, IsNew] = Numbers.try_emplace(Object, Numbers.size());
    put(It->second);
    if (IsNew)
      put(*Object);
  }
  template <typename T> void put(const std::shared_ptr<T> &Object) {
    put(Object.get());
  }
  /// Facts point into these.
  template <typename T> void putEach(const std::deque<T> &Objects) {
    put(Objects.size());
    for (const T &Object : Objects)
      put(&Object);
  }
  void put(const std::deque<KernelFact> &Kernels) { putEach(Kernels); }
  void put(const std::deque<FunctionSummary> &Entries) { putEach(Entries); }

private:
  FactDigest &Into;
  DenseMap<const void *, unsigned> Numbers = {{nullptr, 0}};
};

FactDigest::FactDigest(const UnitFacts &Facts) {
  Writer Write(*this);
  Write(Facts);
  Text = digest(Write.Bytes);
}

void FactDigest::updateOffset(Location &Where) const {
  auto File = Offsets.find(Where.File);
  if (File == Offsets.end())
    return;
  if (auto It = File->second.find({Where.Line, Where.Column});
      It != File->second.end())
    Where.Offset = It->second;
}

} // namespace launchlint
