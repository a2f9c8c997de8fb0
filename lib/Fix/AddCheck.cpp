//===- AddCheck.cpp - Tests a size before its launch ----------------------===//

#include "LaunchText.h"
#include "ProjectStyle.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

namespace {

class Checks {
public:
  Checks(Workbench &W, const Finding &F, TokenRange Statement,
         std::vector<Proposal> &Out)
      : W(W), F(F), Size(*F.Offending), C(W.code(F.Where.File)),
        Statement(Statement), Out(Out) {
    if (F.Site.File == C.File && Statement.contains(C.at(F.Site)))
      L = LaunchText::read(C, C.at(F.Site));
  }

  bool skipLaunch();
  void checkWhereSet();
  bool checkSize();
  void checkInput();

private:
  bool isEmpty() const { return Size.What == OffendingSize::EmptyAxis; }
  /// The statement that last sets the size's variable, if it is one of a block
  /// that holds the launch.
  std::optional<TokenRange> setting() const;
  /// Whether \p Name is a parameter that its function never changes.
  bool isFixedParameter(StringRef Name) const;
  /// Code that gives the size before the launch, or "".
  struct Spelling {
    std::string Value;
    std::string Declaration = ""; ///< What must come first, if anything.
    /// It is the very size that the launch uses.
    bool IsExact = false;
  };
  Spelling spell(Editor &Edit) const;
  Spelling spellFromLaunch(Editor &Edit) const;
  std::string checkOf(Editor &Edit, const std::string &Value, int64_t Bound,
                      bool IsLeast, const Twine &Why) const;
  bool mayOutliveRefusal(StringRef Check) const;
  void add(Editor &Edit, const Twine &Title, bool IsSafe);

  Workbench &W;
  const Finding &F;
  const OffendingSize &Size;
  const Code &C;
  const TokenRange Statement;
  std::optional<LaunchText> L;
  std::vector<Proposal> &Out;
};

} // namespace

static std::string describeLimit(const OffendingSize &Size) {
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

std::optional<TokenRange> Checks::setting() const {
  if (Size.Spelling.empty() || Size.Variable.File != C.File)
    return std::nullopt;
  const std::optional<TokenRange> Set = C.statementAround(C.at(Size.Variable));
  if (!Set || Set->End > Statement.Begin || !C.bodyAround(Set->Begin) ||
      !C.is(Set->Begin - 1, {";", "{", "}"}) ||
      C.partner(C.enclosing(Set->Begin)) < Statement.End)
    return std::nullopt;
  return Set;
}

bool Checks::isFixedParameter(StringRef Name) const {
  const TokenRange Body = *C.bodyAround(Statement.Begin);
  return C.parameterOf(Body, Name) != Code::None && !C.changes(Name, Body);
}

Checks::Spelling Checks::spellFromLaunch(Editor &Edit) const {
  if (!L || Size.Argument >= L->Configuration.size())
    return {};
  const TokenRange Written = L->Configuration[Size.Argument];
  const std::optional<LaunchText::Shape> Shape = L->shapeOf(Size.Argument);
  const bool IsShape = Size.Argument < 2 && !L->isNumber(Size.Argument);
  Spelling Result = {"", "", /*IsExact=*/true};
  auto Name = [&](TokenRange Value, StringRef Type, const Twine &Stem) {
    const std::string New = Edit.newName(C, L->Function, Stem);
    Result.Declaration +=
        ("const " + Type + " " + New + " = " + C.text(Value) + ";\n").str();
    Edit.replace(C, Value, New);
    return New;
  };

  std::vector<std::string> Factors;
  const StringRef Part = Size.Argument ? "threads" : "blocks";
  if (IsShape &&
      (!Shape || Shape->Variable != Code::None || Shape->Axes.size() < 2)) {
    const std::string Whole =
        L->isNamedShape(Size.Argument)
            ? C.text(Written).str()
            : Name(Written, "dim3", Size.Argument ? "block" : "grid");
    for (unsigned I = 0; I < 3; ++I)
      if (Size.IsProduct || I == Size.Axis)
        Factors.push_back(Whole + "." + AxisNames[I]);
  } else {
    const SmallVector<TokenRange> Axes =
        IsShape ? Shape->Axes : SmallVector<TokenRange>{Written};
    for (auto [I, Axis] : enumerate(Axes))
      if ((Size.IsProduct || I == Size.Axis) && C.text(Axis) != "1")
        Factors.push_back(
            C.isRepeatable(Axis) ? C.operand(Axis, Size.IsProduct && IsShape)
            : Size.Argument == 2 ? Name(Axis, "size_t", "shared_bytes")
                                 : Name(Axis, "unsigned int", "num_" + Part));
  }
  Result.Value = join(Factors, " * ");
  return Result;
}

Checks::Spelling Checks::spell(Editor &Edit) const {
  const StringRef Variable = StringRef(Size.Spelling).split('.').first;
  if (!Variable.empty() && C.find(Variable, Statement) != Code::None)
    return {Size.Spelling, "",
            /*IsExact=*/L && !C.changes(Variable, Statement)};
  if (Spelling Own = spellFromLaunch(Edit); !Own.Value.empty())
    return Own;
  return {setting() || isFixedParameter(Variable) ? Size.Spelling : ""};
}

std::string Checks::checkOf(Editor &Edit, const std::string &Value,
                            int64_t Bound, bool IsLeast,
                            const Twine &Why) const {
  return stopUnless(W, Edit, C, Statement.Begin,
                    Value + (IsLeast ? " >= " : " <= ") + itostr(Bound),
                    Value + (IsLeast ? " < " : " > ") + itostr(Bound),
                    (F.Function + ": " + Why).str());
}

/// Whether the program may notice the refusal and go on, where \p Check stops
/// it. A macro that is given the error is taken to stop as the project's other
/// checks do.
bool Checks::mayOutliveRefusal(StringRef Check) const {
  return any_of(seq(Statement.End, L->Function.End), [&](size_t I) {
    return C.is(I, {"cudaGetLastError", "cudaPeekAtLastError"}) &&
           (Check.starts_with("if (") || !C.is(I - 1, {"("}) ||
            !C.isName(I - 2) || C.is(I - 2, {"if"}));
  });
}

void Checks::add(Editor &Edit, const Twine &Title, bool IsSafe) {
  if (std::optional<Fix> Made = Edit.finish(
          Title.str(), IsSafe ? FixSafety::Safe : FixSafety::Unsafe))
    Out.push_back({std::move(*Made)});
}

bool Checks::skipLaunch() {
  if (!isEmpty() || !L || !F.Example ||
      none_of(make_second_range(F.Example->Needed),
              [](int64_t Value) { return Value < 1; }))
    return false;
  Editor Edit(W);
  const Spelling S = spell(Edit);
  if (S.Value.empty())
    return false;
  Edit.nest(C, Statement, "if (" + S.Value + " > 0)",
            StringRef(S.Declaration).rtrim());
  add(Edit, "skip the launch when there is nothing to do",
      S.IsExact && Size.IsAlwaysRefused &&
          !W.mayHaveEffects(C, {L->Chevrons, Statement.End}));
  return true;
}

void Checks::checkWhereSet() {
  const std::optional<TokenRange> Set = setting();
  if (!Set)
    return;
  Editor Edit(W);
  Edit.append(
      C, *Set,
      checkOf(Edit, Size.Spelling, Size.Limit, isEmpty(), describeLimit(Size)));
  add(Edit, "check the size where it is set", /*IsSafe=*/false);
}

bool Checks::checkSize() {
  Editor Edit(W);
  const Spelling S = spell(Edit);
  if (S.Value.empty())
    return false;
  const std::string Check =
      checkOf(Edit, S.Value, Size.Limit, isEmpty(), describeLimit(Size));
  Edit.prepend(C, Statement, S.Declaration + Check);
  // A run on an empty input did all that there was to do, though its launch was
  // refused.
  add(Edit, "check the size before the launch",
      S.IsExact && Size.IsAlwaysRefused && !isEmpty() &&
          !mayOutliveRefusal(Check));
  return true;
}

void Checks::checkInput() {
  if (!F.Supports || !F.Supports->Given.empty() || F.EntryPoints.empty() ||
      F.EntryPoints.front().Function != F.Function)
    return;
  const InputBound &Bound = *F.Supports;
  // The message is a string, and the input may have one.
  if (StringRef(Bound.Input).find_first_of("\"%\\") != StringRef::npos)
    return;
  Editor Edit(W);
  Edit.prepend(C, Statement,
               checkOf(Edit, Bound.Input, Bound.Value, Bound.IsLeast,
                       Bound.Input + " must be at " +
                           (Bound.IsLeast ? "least " : "most ") +
                           Twine(Bound.Value)));
  add(Edit, "check the input before the launch", /*IsSafe=*/false);
}

void proposeChecks(Workbench &W, const Finding &F, bool SharesCause,
                   std::vector<Proposal> &Out) {
  const Code &C = W.code(F.Where.File);
  const std::optional<TokenRange> Statement = C.statementAround(C.at(F.Where));
  if (!Statement || !C.bodyAround(Statement->Begin))
    return;
  Checks Make(W, F, *Statement, Out);
  if (F.Offending->What == OffendingSize::Other)
    return Make.checkInput();
  if (Make.skipLaunch())
    return;
  if (SharesCause)
    Make.checkWhereSet();
  if (!Make.checkSize())
    Make.checkInput();
}

} // namespace launchlint
