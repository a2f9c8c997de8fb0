//===- FactDigest.cpp - Tells whether launch facts have changed -----------===//

#include "launchlint/Facts/FactDigest.h"
#include "Fields.h"
#include "launchlint/Support/DiskCache.h"

using namespace llvm;

namespace launchlint {

LAUNCHLINT_FIELDS(Symbol, Source, Name, Why, Family, IsFlag, IsNullTest,
                  Enumerators, Constraint, IsPersistent, IsOftenZero,
                  MayBeFixed)
LAUNCHLINT_FIELDS(ArgumentPair, Grid, Block)
LAUNCHLINT_FIELDS(LimitCheck, Where, Condition, Checked, Limit)
LAUNCHLINT_FIELDS(CallSite, Where, Callee)
LAUNCHLINT_FIELDS(Division, Dividend, Divisor, DividendWritten, DivisorWritten)
LAUNCHLINT_FIELDS(DeviceQuery, What, Of, Threads, SharedBytes, SetBy,
                  SetToAtMost)
LAUNCHLINT_FIELDS(LaunchFact, Form, Site, AtLaunch, Where, Function, Of,
                  OneOfSeveralKernels, Path, Grid, Block, Shared, Cluster,
                  SharedLimit, NonPortable, Resident, OptIns, Arguments,
                  BlockDivisor, Checks, Calls, ErrorIsRead, Tentative,
                  IsLastResort, Runs, KnownPath, SupposedChecks, Suppositions,
                  Needed, Entry, Returned, EarlierCalls, Forwarded, Formerly,
                  Files, Macros, Start, Functions, Assumed, Survived,
                  RequiredCluster, KernelArguments, HasNoTail, GridDivisions,
                  SharedWritten)
LAUNCHLINT_FIELDS(LaunchSite, Where, Parsed, Inactive, Gap, Unproved)
LAUNCHLINT_FIELDS(LaunchFacts, Terms, Sites, Launches, Kernels, Queries,
                  HasKernelAttributes, LoopTests, OtherNodes)
LAUNCHLINT_FIELDS(UnitLinks::KernelLink, Fact, Name, IsDefined)
LAUNCHLINT_FIELDS(UnitLinks, Entries, Kernels)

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

FactDigest::FactDigest(const LaunchFacts &Facts, const UnitLinks &Links) {
  Writer Write(*this);
  Write(Facts, Links);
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
