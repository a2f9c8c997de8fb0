//===- IndexOverflow.cpp - The rule index-overflow ------------------------===//
//
// Almost any 32-bit index overflows at some size. What sets the rank is whether
// the code means to go that far.
//
//===----------------------------------------------------------------------===//

#include "Engine/BoundKernel.h"
#include "Engine/Witness.h"
#include "Evidence/Clues.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"
#include "launchlint/Symbolic/Polynomial.h"

using namespace llvm;

namespace launchlint {

/// No GPU holds more bytes than this.
static constexpr Int GPUMemory = 200'000'000'000;
/// A counter that wraps only above this is as good as its type.
static constexpr Int NearlyAll = 3 << 29;

/// The test by which the host keeps some size within 32 bits. May be invalid.
static Location widthCheckOf(const LaunchFact &Fact) {
  for (const LimitCheck &Check : Fact.Written.Checks)
    if (Range{INT32_MAX, Int(UINT32_MAX) + 1}.contains(Check.Limit->Bounds))
      return Check.Where;
  return {};
}

/// The last test of \p Size against a number of some size. May be invalid.
static Location capOf(const Launch &L, const Term *Size) {
  constexpr Int LeastCap = 64;
  for (const LimitCheck &Check : reverse(L.Fact.Written.Checks))
    if (Check.Limit->isConstant() && Check.Limit->value() >= LeastCap &&
        unwrapped(L.On.bind(Check.Checked)) == Size)
      return Check.Where;
  return {};
}

static std::optional<Evidence> whyMeantWide(const NarrowOffset &Offset,
                                            const LaunchFact &Fact,
                                            bool HasWideInput) {
  if (Offset.HasWideBound)
    return inFavour(
        Evidence::MeantWide,
        "the kernel is given a size of 64 bits, and counts up to it in 32");
  if (Offset.IsWidened)
    return inFavour(
        Evidence::MeantWide,
        "the product is given 64 bits, but only after it has overflowed");
  if (const Location Check = widthCheckOf(Fact); Check.isValid())
    return inFavour(Evidence::MeantWide,
                    "the host checks that a size fits 32 bits, and this "
                    "overflows within that",
                    Check);
  if (Offset.LoopBound && HasWideInput)
    return inFavour(
        Evidence::MeantWide,
        "the counter wraps far below the largest size that its type holds");
  return std::nullopt;
}

/// Data has billions of elements, but seldom millions along one of its axes.
static std::optional<Evidence> doubtOf(const Witness &W, Int Bytes) {
  constexpr Int LongestAxis = 1 << 22;
  if (Bytes > MuchMemory)
    return Evidence{Evidence::Memory, Likelihood::Possible,
                    "it takes an array of " +
                        withCommas(Bytes / 1'000'000'000) + " GB"};
  for (const auto &[Name, Value] : W.Needed) {
    const std::optional<Measure> M = measureOf(Name);
    const StringRef Last = lastIdentifier(Name);
    const bool IsTotal =
        M ? M->What == Measure::Elements
          : Name.back() != ']' && (countsItems(Last) || namesAmount(Last));
    if (Value > LongestAxis && !IsTotal)
      return Evidence{Evidence::Memory, Likelihood::Possible,
                      "'" + Name +
                          "' seems to be one side of the data, and "
                          "would be over four million"};
  }
  return std::nullopt;
}

static Fix widen(const NarrowOffset &Offset) {
  Fix Wide = {"compute the index in 64 bits", {}};
  for (const Span &Type : Offset.Types)
    Wide.Edits.push_back({Type, "int64_t"});
  for (const Span &Operand : Offset.Operands) {
    Location End = Operand.Begin;
    End.Offset += Operand.Length;
    End.Column += Operand.Length;
    Wide.Edits.push_back({{Operand.Begin, 0}, "static_cast<int64_t>("});
    Wide.Edits.push_back({{End, 0}, ")"});
  }
  return Wide;
}

void addIndexOverflow(BoundKernel &K, std::vector<Limit> &Limits) {
  const Launch &L = K.L;
  TermFactory &Terms = L.Terms;
  OverflowModel &Overflow = L.On.Context.Overflow;
  for (const NarrowOffset &Offset : K.Indexing.Offsets) {
    const Term *Value = K.bind(expand(Terms, Offset.Value));
    const Int Most = (Offset.IsSigned ? IntType : UnsignedType).range().Hi;
    const Int Bytes = Most * Offset.ElementBytes;
    if (Value->Bounds.Hi <= Most || Bytes > GPUMemory)
      continue;
    TermSet Inputs = operandSymbols(Value);
    Inputs.remove_if(
        [](const Term *S) { return !S->has(Symbol::Input) && !S->Opaque; });
    const bool HasWideInput = any_of(
        Inputs, [](const Term *S) { return S->Type.Bits > IntType.Bits; });
    std::optional<Evidence> Why = whyMeantWide(Offset, L.Fact, HasWideInput);
    const size_t Unchecked =
        count_if(Inputs, [&](const Term *S) { return !capOf(L, S).isValid(); });
    // One size of 32 bits says by its type how far the code is meant to go.
    const bool IsWarning = Why || HasWideInput || Offset.LoopBound ||
                           (Unchecked != 1 && Bytes <= MuchMemory);
    const bool ListsLimits = L.On.Context.Options.ListsLimits;
    if (!IsWarning && !ListsLimits)
      continue;

    Limit Each = L.atMost(Value, L.constant(Most));
    Each.Broken = Terms.all({Each.Broken, K.bind(Offset.When)});
    if (Offset.LoopBound && !Offset.HasWideBound && !ListsLimits)
      Each.OnlyIf = Terms.less(Overflow.ideal(K.bind(Offset.LoopBound)),
                               L.constant(NearlyAll));
    const std::string Type = Offset.IsSigned ? "'int'" : "'unsigned int'";
    Each.Subject = Offset.LoopBound ? "the counter" : "the offset";
    Each.Can = Each.Is =
        (Offset.LoopBound ? "the counter of a loop in " : "an offset in ") +
        L.kernelName() + " overflows " + Type;
    Each.Notes = {
        {Offset.Where, "this reaches {value}, and is computed in 32 bits"}};
    Each.Advice = "compute it in 64 bits, from its first factor on";
    Each.Finish = [&Offset, Why, Bytes, Inputs](Problem &P, const Assignment &,
                                                Finding &F) {
      if (Why)
        F.Grounds.push_back(*Why);
      else if (Inputs.size() > 1 && all_of(Inputs, [&](const Term *S) {
                 return capOf(P.L, S).isValid() &&
                        P.Prover.rangeOf(S, P.reached()).Hi < MaxSize;
               }))
        F.Grounds.push_back(inFavour(
            Evidence::MeantWide, "each factor is checked, but not the product",
            capOf(P.L, Inputs.front())));
      addDoubt(F, doubtOf(*F.Example, Bytes));
      if (Fix Wide = widen(Offset);
          !Wide.Edits.empty() &&
          all_of(Wide.Edits, [](const Replacement &Edit) {
            return Edit.Range.Begin.isValid();
          })) {
        F.Fixes = {std::move(Wide)};
        F.Offending = {OffendingSize::NarrowOffset};
      }
    };
    Limits.push_back(std::move(Each));
  }
}

} // namespace launchlint
