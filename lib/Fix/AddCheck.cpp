//===- AddCheck.cpp - Tests a size before its launch ----------------------===//

#include "LaunchText.h"
#include "ProjectStyle.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

/// The size as the launch itself spells it, or "".
static std::string spellingAt(const LaunchText &L, const Finding &F) {
  const Code &C = *L.In;
  const OffendingSize &Size = *F.Offending;
  const size_t Index = Size.Argument;
  if (Index >= L.Configuration.size())
    return "";
  SmallVector<TokenRange> Factors = {L.Configuration[Index]};
  if (const std::optional<LaunchText::Shape> Shape = L.shapeOf(Index)) {
    if (Shape->Variable != Code::None || Shape->Axes.size() <= Size.Axis)
      return "";
    Factors =
        Size.IsProduct ? Shape->Axes : SmallVector{Shape->Axes[Size.Axis]};
  } else if (Size.Axis) {
    return "";
  }
  std::vector<std::string> Texts;
  for (TokenRange Factor : Factors) {
    auto Any = [&](auto Test) {
      return any_of(seq(Factor.Begin, Factor.End), Test);
    };
    if (Any([&](size_t I) { return C.isName(I) && C.isChanged(I); }))
      return "";
    const bool IsLoose = Any([&](size_t I) {
      return C.enclosing(I) == C.enclosing(Factor.Begin) &&
             (C.is(I, {"?", "&", "|", "^"}) ||
              (Factors.size() > 1 &&
               C.is(I, {"+", "-", "/", "%", "<<", ">>"})));
    });
    if (C.text(Factor) != "1")
      Texts.push_back(IsLoose ? ("(" + C.text(Factor) + ")").str()
                              : C.text(Factor).str());
  }
  return join(Texts, " * ");
}

/// The statement that last sets the variable of \p Size, if it is one of a
/// block that holds \p Use.
static std::optional<TokenRange> settingOf(const OffendingSize &Size,
                                           const Code &C, TokenRange Use) {
  if (Size.Variable.File != C.File)
    return std::nullopt;
  const std::optional<TokenRange> Set = C.statementAround(C.at(Size.Variable));
  if (!Set || Set->End > Use.Begin || !C.bodyAround(Set->Begin) ||
      !C.is(Set->Begin - 1, {";", "{", "}"}) ||
      C.partner(C.enclosing(Set->Begin)) < Use.End)
    return std::nullopt;
  return Set;
}

static std::string describeLimit(const Finding &F) {
  const OffendingSize &Size = *F.Offending;
  const std::string Most = itostr(Size.Limit);
  switch (Size.What) {
  case OffendingSize::GridAxis:
    return std::string("grid.") + AxisNames[Size.Axis] + " is limited to " +
           Most + " blocks";
  case OffendingSize::Threads:
    return "the block is limited to " + Most + " threads";
  case OffendingSize::EmptyAxis:
    return "the input is too small to launch on";
  default:
    return "dynamic shared memory is limited to " + Most + " bytes";
  }
}

void proposeChecks(Workbench &W, const Finding &F, bool SharesCause,
                   std::vector<Proposal> &Out) {
  const OffendingSize &Size = *F.Offending;
  const Code &C = W.code(F.Where.File);
  const std::optional<TokenRange> Statement = C.statementAround(C.at(F.Where));
  if (!Statement || !C.bodyAround(Statement->Begin))
    return;
  std::optional<LaunchText> L;
  if (F.Site.File == C.File && Statement->contains(C.at(F.Site)))
    L = LaunchText::read(C, C.at(F.Site));
  const std::string Variable =
      StringRef(Size.Spelling)
          .take_while([](char Each) { return isAlnum(Each) || Each == '_'; })
          .str();
  const bool IsNamed =
      !Variable.empty() && C.find(Variable, *Statement) != Code::None;
  const std::optional<TokenRange> Set = settingOf(Size, C, *Statement);
  std::string Spelling = IsNamed ? Size.Spelling : L ? spellingAt(*L, F) : "";
  // Only then is it sure that the check stops no launch that would run.
  const bool IsExact = L && !Spelling.empty() && Size.IsAlwaysRefused;
  if (Spelling.empty() && Set)
    Spelling = Size.Spelling;

  auto Add = [&](Editor &Edit, const Twine &Title, bool IsSafe) {
    if (std::optional<Fix> Made = Edit.finish(
            Title.str(), IsSafe ? FixSafety::Safe : FixSafety::Unsafe))
      Out.push_back({std::move(*Made)});
  };
  const bool IsEmpty = Size.What == OffendingSize::EmptyAxis;
  if (IsEmpty && L && !Spelling.empty() && F.Example &&
      any_of(make_second_range(F.Example->Needed),
             [](int64_t Value) { return Value < 1; })) {
    Editor Edit(W);
    Edit.enclose(C, *Statement, "if (" + Spelling + " > 0)");
    return Add(Edit, "skip the launch when there is nothing to do", IsExact);
  }

  auto CheckOf = [&](Editor &Edit, const std::string &Value, int64_t Bound,
                     bool IsLeast) {
    return stopUnless(W, Edit, C,
                      Value + (IsLeast ? " >= " : " <= ") + itostr(Bound),
                      Value + (IsLeast ? " < " : " > ") + itostr(Bound),
                      F.Function + ": " + describeLimit(F));
  };
  if (SharesCause && Set && !Size.Spelling.empty()) {
    Editor Edit(W);
    Edit.append(C, *Set, CheckOf(Edit, Size.Spelling, Size.Limit, IsEmpty));
    Add(Edit, "check the size where it is set", /*IsSafe=*/false);
  }
  Editor Edit(W);
  if (!Spelling.empty()) {
    Edit.prepend(C, *Statement, CheckOf(Edit, Spelling, Size.Limit, IsEmpty));
    Add(Edit, "check the size before the launch", IsExact);
  } else if (F.Supports && F.Supports->Given.empty() &&
             !F.EntryPoints.empty() &&
             F.EntryPoints.front().Function == F.Function) {
    Edit.prepend(C, *Statement,
                 CheckOf(Edit, F.Supports->Input, F.Supports->Value,
                         F.Supports->IsLeast));
    Add(Edit, "check the input before the launch", /*IsSafe=*/false);
  }
}

} // namespace launchlint
