//===- Solver.cpp - Finds values that satisfy a formula -------------------===//

#include "launchlint/Symbolic/Solver.h"
#include "Search.h"
#include "Z3Solver.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Symbolic/TermTable.h"
#include "llvm/ADT/IntEqClasses.h"

using namespace llvm;

namespace launchlint {

using Wire = Circuit::Wire;

Solver::Solver(TermFactory &Terms, unsigned Launches, const DiskCache *Cache)
    : TotalLimit(MaxWorkPerUnit.Limit + Launches * WorkAddedPerLaunch),
      Terms(Terms), Z3(std::make_unique<Z3Solver>(Work, Cache)) {
  renewBudget();
}
Solver::~Solver() = default;

void Solver::extendBudget() { TotalLimit += WorkAddedPerLaunch; }

bool Solver::isSpent() const {
  return (WorkLimit == TotalLimit ? MaxWorkPerUnit : MaxWorkPerLaunch)
      .countIf(Work > WorkLimit);
}

void Solver::renewBudget() {
  WorkLimit = std::min(Work + MaxWorkPerLaunch.Limit, TotalLimit);
}

/// Splits \p Formula into conjunctions that share no symbol. A path is mostly
/// tests that have nothing to do with each other, and that later paths repeat.
static SmallVector<const Term *> independentParts(TermFactory &Terms,
                                                  const Term *Formula) {
  TermSet Conjuncts = conjunctsOf(Formula);
  IntEqClasses Groups(Conjuncts.size());
  TermTable FirstUser;
  SmallVector<const Term *, 32> Work;
  for (unsigned I = 0; I < Conjuncts.size(); ++I)
    for (Work = {Conjuncts[I]}; !Work.empty();) {
      const Term *T = Work.pop_back_val();
      if (T->isConstant())
        continue;
      if (FirstUser.insert(T, I))
        append_range(Work, T->Operands);
      else
        Groups.join(I, *FirstUser.lookup(T));
    }
  Groups.compress();
  SmallVector<const Term *> Parts(Groups.getNumClasses(), Terms.constant(1));
  for (unsigned I = 0; I < Conjuncts.size(); ++I)
    Parts[Groups[I]] = Terms.both(Parts[Groups[I]], Conjuncts[I]);
  return Parts;
}

/// Whether some symbol has few values, and ranges refute each of them, as they
/// do for the index of a loop over a table of sizes.
static bool isRefutedByCases(const Circuit &C, const RangeAnalysis &Ranges) {
  auto IsRefuted = [&](Wire W) {
    for (Int Value = Ranges[W].Lo; Value <= Ranges[W].Hi; ++Value) {
      RangeAnalysis Case = Ranges;
      Case.assume(W, Range::point(Value));
      if (!Case.isRefuted())
        return false;
    }
    return true;
  };
  return any_of(C.symbols(), [&](Wire W) {
    Int Cases = Ranges[W].Hi - Ranges[W].Lo + 1;
    return Cases > 2 && !MaxSolverCases.countIf(Cases > MaxSolverCases.Limit) &&
           IsRefuted(W);
  });
}

/// Tries all the inputs at one power of two. A search that moves one at a time
/// gets lost in a size that a loop doubles until it fits.
static Solution tryEqualInputs(const Circuit &C, const RangeAnalysis &Ranges,
                               uint64_t &Work) {
  for (Int Size = 4; Size <= Int(1) << 30; Size *= 4) {
    auto ValueOf = [&](Wire W) {
      const Symbol &S = *C[W].T->Unknown;
      return Ranges[W].nearest(S.IsFlag                    ? 0
                               : S.Source == Symbol::Input ? Size
                                                           : 1);
    };
    if (Valuation Values(C, ValueOf, Work); Values.holds())
      return {Solution::Satisfiable, Values.assignment()};
  }
  return Solution();
}

Solution Solver::searchFrom(const Circuit &C, const RangeAnalysis &Ranges,
                            const Assignment &Near) {
  Valuation Values(
      C,
      [&](Wire W) {
        auto It = Near.find(C[W].T);
        return Ranges[W].nearest(It != Near.end() ? It->second
                                                  : !C[W].T->Unknown->IsFlag);
      },
      Work);
  if (!search(C, Ranges, Values))
    return Solution();
  return {Solution::Satisfiable, Values.assignment()};
}

bool Solver::probe(const Term *Formula, ArrayRef<const Term *> Sizes) {
  // Past any clamp, with room to add to it, and a multiple of no block size.
  constexpr Int Large = (1 << 30) + 1;
  auto HasValues = [&](const Term *Part) {
    if (auto It = Probed.find(Part); It != Probed.end())
      return It->second;
    if (isSpent())
      return false;
    Circuit C(Part);
    RangeAnalysis Ranges(C, Work);
    Solution Found;
    if (!Ranges.isRefuted()) {
      Found = searchFrom(C, Ranges, Assignment());
      for (const Term *Size : Sizes)
        if (!Found.exists() && C.find(Size))
          Found = searchFrom(C, Ranges, {{Size, Large}});
      if (!Found.exists())
        Found = tryEqualInputs(C, Ranges, Work);
    }
    if (Found.exists())
      Solved.try_emplace(Part, Found);
    return Probed[Part] = Found.exists();
  };
  return all_of(reverse(independentParts(Terms, Formula)), HasValues);
}

Solution Solver::solveWithin(const Circuit &C, const RangeAnalysis &Ranges,
                             const Assignment &Near) {
  if (Ranges.isRefuted())
    return {Solution::Unsatisfiable, Assignment()};
  if (isSpent())
    return Solution();
  if (Solution Found = searchFrom(C, Ranges, Near); Found.exists())
    return Found;
  if (isRefutedByCases(C, Ranges))
    return {Solution::Unsatisfiable, Assignment()};
  if (Solution Found = tryEqualInputs(C, Ranges, Work); Found.exists())
    return Found;

  Solution S = Z3->solve(C, Ranges);
  // Z3 is told only the range of a floating-point or bitwise result.
  auto Found = [&](Wire W) { return S.Values.lookup(C[W].T); };
  return !S.exists() || Valuation(C, Found, Work).holds() ? S : Solution();
}

const Solution &Solver::solveConnected(const Term *Formula) {
  static const Solution Unanswered;
  if (auto It = Solved.find(Formula); It != Solved.end())
    return It->second;
  Circuit C(Formula);
  Solution S = solveWithin(C, RangeAnalysis(C, Work), Assignment());
  // With a new budget, the answer may be better.
  if (S.Result == Solution::Unknown && isSpent())
    return Unanswered;
  return Solved[Formula] = std::move(S);
}

bool Solver::isRefutedByRanges(const Term *Formula) {
  auto [It, IsNew] = RefutedByRanges.try_emplace(Formula);
  if (IsNew)
    It->second = RangeAnalysis(Circuit(Formula), Work).isRefuted();
  return It->second;
}

Range Solver::rangeOf(const Term *Symbol, const Term *Formula) {
  Circuit C(Formula);
  std::optional<Wire> W = C.find(Symbol);
  return W ? RangeAnalysis(C, Work)[*W] : Symbol->Bounds;
}

Solution Solver::solve(const Term *Formula) {
  SmallVector<const Term *> Parts = independentParts(Terms, Formula);
  Solution Whole = {Solution::Satisfiable, Assignment()};
  // What is asked comes last, and is the likeliest to be refuted.
  for (const Term *Part : reverse(Parts)) {
    const Solution &S = solveConnected(Part);
    if (S.isRefuted())
      return S;
    if (!S.exists())
      Whole.Result = Solution::Unknown;
    Whole.Values.insert(S.Values.begin(), S.Values.end());
  }
  return Whole;
}

/// Lowers \p Symbol alone, by bisection, to no less than \p Floor.
void Solver::lower(const Circuit &C, Wire Symbol, Int Floor,
                   Assignment &Values) {
  Int &Good = Values[C[Symbol].T];
  if (Good == Floor)
    return;
  Valuation Trial(C, [&](Wire W) { return Values.lookup(C[W].T); }, Work);
  for (Int Bad = Floor - 1, Next = Floor; Bad + 1 < Good;
       Next = Bad + (Good - Bad) / 2) {
    Trial.set(Symbol, Next);
    (Trial.holds() ? Good : Bad) = Next;
  }
}

void Solver::minimize(const Circuit &C, const RangeAnalysis &Ranges,
                      Wire Symbol, Assignment &Values) {
  Int Floor = Ranges[Symbol].Lo;
  for (unsigned I = 0; !MaxImprovements.isUsedUpBy(I); ++I) {
    lower(C, Symbol, Floor, Values);
    Int Below = Values[C[Symbol].T] - 1;
    if (Below < Floor)
      return;
    // Ask by turns whether this is the least, and for a far smaller one.
    Int Ceiling = I % 2 == 0 ? Below
                  : I == 1   ? Floor
                             : Floor + (Below - Floor) / 2;
    RangeAnalysis Smaller = Ranges;
    Smaller.assume(Symbol, {Floor, Ceiling});
    Solution Better = solveWithin(C, Smaller, Values);
    if (!Better.exists())
      Floor = Ceiling + 1;
    else
      for (const auto &[Other, Value] : Better.Values)
        Values[Other] = Value;
  }
}

Solution Solver::smallest(const Term *Formula, ArrayRef<const Term *> Order,
                          ArrayRef<const Term *> Others) {
  Solution Best = solve(Formula);
  if (!Best.exists())
    return Best;
  for (const Term *Part : independentParts(Terms, Formula)) {
    Circuit C(Part);
    RangeAnalysis Ranges(C, Work);
    for (const Term *Symbol : Order)
      if (std::optional<Wire> W = C.find(Symbol); W && !isSpent()) {
        minimize(C, Ranges, *W, Best.Values);
        Ranges.assume(*W, Range::point(Best.Values[Symbol]));
      }
    for (const Term *Symbol : Others)
      if (std::optional<Wire> W = C.find(Symbol))
        lower(C, *W, Ranges[*W].Lo, Best.Values);
  }
  return Best;
}

} // namespace launchlint
