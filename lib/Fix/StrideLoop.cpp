//===- StrideLoop.cpp - Gives each block several turns --------------------===//
//
// The kernel is told how many blocks the axis would have had, and each block
// runs the body for every gridDim-th of those. With no more than the limit,
// that is one turn with the same indices as before, whatever the kernel tests.
//
//===----------------------------------------------------------------------===//

#include "AxisRewrite.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace launchlint {

namespace {

class StrideLoop : public AxisRewrite {
public:
  using AxisRewrite::AxisRewrite;

  std::optional<Fix> make();

private:
  bool findLoop();
  bool isSameInEveryTurn(TokenRange Statement) const;
  bool keepsParameters() const;
  void findIndex();
  bool editReturns();
  bool meetsInDivergentCode() const;
  StringSet<> namesThatDifferByThread(bool OrAreChanged) const;
  std::string boundAmongArguments() const;
  std::string clampLaunch(const LaunchText &L);

  /// The count of each grid variable that was clamped where it is declared.
  std::map<std::pair<const Code *, size_t>, std::string> Clamped;
  TokenRange Loop;
  /// The statement `int b = blockIdx.y;` whose variable can count the turns.
  std::optional<TokenRange> Index;
};

} // namespace

/// Whether \p Statement only declares what each turn can share.
bool StrideLoop::isSameInEveryTurn(TokenRange Statement) const {
  if (C.find("__shared__", Statement) != Code::None &&
      C.directiveOf(Statement.Begin) == Code::None &&
      !C.is(Statement.Begin, {"{", "if", "for"}))
    return true;
  if (!C.is(Statement.Begin,
            {"const", "constexpr", "using", "typedef", "static_assert", "int",
             "unsigned", "size_t", "int64_t"}) ||
      !C.text(Statement).contains('='))
    return false;
  return none_of(seq(Statement.Begin, Statement.End), [&](size_t I) {
    // What is loaded or called may be another in the next turn.
    return is_contained(Reads, I) || C.is(I, {"[", "{", "->"}) ||
           (C.is(I, {"*"}) && C.is(I - 1, {"=", "("})) ||
           (C.isName(I) &&
            (C.is(I + 1, {"("}) ||
             (C.isFreeName(I) &&
              Body.mayChange(C[I], {Statement.End, Kernel.Body.End}))));
  });
}

bool StrideLoop::findLoop() {
  Loop = {Kernel.Body.Begin + 1, Kernel.Body.End - 1};
  for (size_t End; (End = C.endOfStatement(Loop.Begin)) < Loop.End &&
                   isSameInEveryTurn({Loop.Begin, End});)
    Loop.Begin = End;
  // Each branch of an `#if` must leave the brackets as it found them.
  SmallVector<size_t> Open;
  for (size_t I = Kernel.Body.Begin; I < Kernel.Body.End; ++I) {
    if (C.directiveOf(I) != I)
      continue;
    if (C[I + 1].starts_with("if"))
      Open.push_back(C.enclosing(I));
    else if ((C[I + 1].starts_with("el") || C.is(I + 1, {"endif"})) &&
             (Open.empty() ||
              C.enclosing(I) !=
                  (C.is(I + 1, {"endif"}) ? Open.pop_back_val() : Open.back())))
      return false;
  }
  return Loop.size() && Open.empty();
}

/// Whether a second turn finds them as they were passed.
bool StrideLoop::keepsParameters() const {
  return none_of(Parameters, [&](TokenRange Each) {
    size_t Name = Each.End - 1;
    while (C.is(Name, {"]"}))
      Name = C.partner(Name) - 1;
    return C.isName(Name) && Body.mayChange(C[Name], Loop);
  });
}

void StrideLoop::findIndex() {
  const size_t Type = Loop.Begin + C.is(Loop.Begin, {"const"}),
               Read = Reads.front();
  if (Reads.size() == 1 && C.is(Read, {"blockIdx"}) && C.is(Read - 1, {"="}) &&
      C.is(Read + 3, {";"}) && Read + 4 < Loop.End && Read - 2 > Type &&
      all_of(seq(Type, Read - 2),
             [&](size_t I) { return C.isWideInteger(I); }) &&
      !Body.mayChange(C[Read - 2], Loop))
    Index = {Type, Read + 4};
}

/// With \p OrAreChanged, all that are assigned to, as that may be under a test
/// of the thread.
StringSet<> StrideLoop::namesThatDifferByThread(bool OrAreChanged) const {
  StringSet<> Names = {"threadIdx"};
  auto Differs = [&](size_t I) {
    return C.isName(I) &&
           (Names.contains(C[I]) ||
            (C.is(I + 1, {"("}) && !C.is(I, {"if", "min", "max"})));
  };
  for (size_t Known = 0; std::exchange(Known, Names.size()) != Names.size();)
    for (size_t I = Kernel.Body.Begin; I < Kernel.Body.End; ++I) {
      if (!C.isFreeName(I))
        continue;
      bool Follows = OrAreChanged && C.isChanged(I);
      const size_t End = std::min(Kernel.Body.End, C.partner(C.enclosing(I)));
      if (C.isChanged(I) ||
          (C.is(I + 1, {"=", "(", "{"}) &&
           (C.isName(I - 1) || C.is(I - 1, {"*", "&", ",", ">"}))))
        for (size_t J = I + 2; J < End && !C.is(J, {";"}); ++J)
          Follows |= Differs(J);
      if (Follows)
        Names.insert(C[I]);
    }
  return Names;
}

/// Whether some threads may go past a barrier at which the others wait. Once
/// they do not end there, they wait at another, and the block hangs.
bool StrideLoop::meetsInDivergentCode() const {
  const StringSet<> Differing = namesThatDifferByThread(/*OrAreChanged=*/false);
  return any_of(seq(Loop.Begin, Loop.End), [&](size_t I) {
    return C.is(I, {"if", "for", "while"}) && C.is(I + 1, {"("}) &&
           C.directiveOf(I) == Code::None && C.endOfStatement(I) <= Loop.End &&
           any_of(seq(I + 2, C.partner(I + 1)),
                  [&](size_t J) { return Differing.contains(C[J]); }) &&
           Body.cooperatesIn({I, C.endOfStatement(I)});
  });
}

/// Makes each `return` end the turn. Returns false if one cannot.
bool StrideLoop::editReturns() {
  const StringSet<> Differing = namesThatDifferByThread(/*OrAreChanged=*/true);
  for (size_t I = Loop.Begin;
       (I = C.find("return", {I, Loop.End})) != Code::None; ++I) {
    if (!C.is(I + 1, {";"}) || C.directiveOf(I) != Code::None)
      return false;
    size_t Start = Loop.Begin;
    for (size_t End; (End = C.endOfStatement(Start)) <= I;)
      Start = End;
    if (Body.hidesLoopIn({Start, I}))
      return false;
    bool IsUniform = true;
    for (size_t J = Start; J < I; ++J) {
      // In a loop, a lambda or a macro's block, `continue` means something
      // else.
      const bool Holds =
          C.is(J, {"for", "while", "do"})
              ? C.endOfStatement(J) > I
              : C.is(J, {"{"}) && C.partner(J) > I &&
                    !C.is(J - 1, {"else", ";", "{", "}", ":"}) &&
                    !C.is(C.partner(J - 1) - 1, {"if", "constexpr", "switch"});
      if (Holds)
        return false;
      IsUniform &= !C.isName(J) ||
                   !(Differing.contains(C[J]) ||
                     (C.is(J + 1, {"("}) && !C.is(J, {"if", "constexpr"})));
    }
    // A thread that has ended is not waited for, but one in the next turn is.
    if (!IsUniform && Body.cooperatesIn({I, Loop.End}))
      return false;
    Edit.replace(C, {I, I + 1}, "continue");
  }
  return true;
}

/// The parameter that every launch gives the very variable that is its axis, or
/// "".
std::string StrideLoop::boundAmongArguments() const {
  for (auto [I, Parameter] : enumerate(Parameters))
    if (Parameter.size() > 1 && C.isWideInteger(Parameter.End - 2) &&
        C.find("short", Parameter) == Code::None &&
        all_of(Kernel.Launches, [&, I = I](const LaunchText &L) {
          const std::optional<LaunchText::Shape> Grid = L.shapeOf(0);
          const SmallVector<TokenRange> Passed = L.In->argumentsAt(L.Arguments);
          return Grid && Grid->Axes.size() > Axis &&
                 Passed.size() == Parameters.size() && Passed[I].size() == 1 &&
                 L.In->text(Passed[I]) == L.In->text(Grid->Axes[Axis]) &&
                 (Grid->Variable == Code::None ||
                  L.keepsValue(L.In->text(Passed[I]), Grid->Variable));
        }))
      return C[Parameter.End - 1].str();
  return "";
}

/// Returns the blocks that \p L asked for before.
std::string StrideLoop::clampLaunch(const LaunchText &L) {
  const Code &Host = *L.In;
  // A grid that nothing else uses is clamped where it is declared.
  if (const std::optional<LaunchText::Shape> Grid = L.shapeOf(0);
      Grid && Grid->Variable != Code::None && Grid->Axes.size() > Axis &&
      Kernel.ownsGrid(W, L, Grid->Variable)) {
    const std::pair Key(&Host, Grid->Variable);
    if (Clamped.count(Key))
      return Clamped[Key];
    const TokenRange Size = Grid->Axes[Axis];
    const std::optional<TokenRange> Declaration =
        Host.statementAround(Grid->Variable);
    if (Declaration &&
        (Host.isPlain(Size)
             ? Size.size() == 1 && L.keepsValue(Host.text(Size), Grid->Variable)
             : !Host.is(Grid->Variable - 1, {","}))) {
      const Count Whole = countOf(L, Size);
      Edit.prepend(Host, *Declaration, Whole.Declaration);
      Edit.replace(Host, Size, clamp(Host, Whole.Value, Whole.IsUnsigned));
      return Clamped[Key] = Whole.Value;
    }
  }
  const Count Whole = countOf(L);
  // The other axes of a grid that was made elsewhere are left unread.
  if (!Whole.Grid.empty() && !L.shapeOf(0)) {
    const std::string Copy = Edit.newName(Host, L.Function, "clamped_grid");
    const std::string Lines = Whole.Declaration + "\ndim3 " + Copy + " = " +
                              Whole.Grid + ";\n" + Copy + "." + Letter + " = " +
                              clamp(Host, Whole.Value, Whole.IsUnsigned) + ";";
    Edit.prepend(Host, L.Statement, StringRef(Lines).ltrim());
    Edit.replace(Host, L.Configuration[0], Copy);
    return Whole.Value;
  }
  if (!Whole.Declaration.empty())
    Edit.prepend(Host, L.Statement, Whole.Declaration);
  if (!Whole.IsSmall)
    setCount(L, Whole, clamp(Host, Whole.Value, Whole.IsUnsigned));
  return Whole.Value;
}

std::optional<Fix> StrideLoop::make() {
  if (Body.HasHiddenReturn || !findLoop() || !keepsParameters() ||
      meetsInDivergentCode())
    return std::nullopt;
  findIndex();

  const std::string Type =
      Index ? C.text({Index->Begin, Reads.front() - 2}).str() : "unsigned int";
  const std::string Turn =
      Index ? C[Reads.front() - 2].str() : newName("block");
  std::string Bound = Index ? boundAmongArguments() : "";
  const bool PassesBound = Bound.empty();
  if (PassesBound)
    addParameter(Type + " " + (Bound = newName("num_blocks")));
  for (const LaunchText &L : Kernel.Launches)
    if (const std::string Whole = clampLaunch(L); PassesBound)
      Edit.appendArgument(*L.In, L.Arguments, Whole);

  if (Index) {
    Edit.remove(C, {Loop.Begin, Index->End});
    Loop.Begin = Index->End;
  }
  Edit.enclose(C, Loop,
               "for (" + Type + " " + Turn + " = blockIdx." + Letter + "; " +
                   Turn + " < " + Bound + "; " + Turn + " += gridDim." +
                   Letter + ")",
               Body.UsesSharedMemory ? "__syncthreads(); // The last turn may "
                                       "still be using the shared memory."
                                     : "");
  if (!Index)
    for (size_t Read : Reads)
      Edit.replace(C, {Read, Read + 3},
                   C.is(Read, {"blockIdx"}) ? Turn : Bound);
  if (!editReturns())
    return std::nullopt;
  return Edit.finish("clamp grid." + Letter + ", and loop in the kernel",
                     FixSafety::Safe);
}

std::optional<Fix> makeStrideLoop(Workbench &W, const KernelUses &Kernel,
                                  const KernelBody &Body,
                                  const OffendingSize &Size) {
  StrideLoop Rewrite(W, Kernel, Body, Size);
  return Rewrite.isPossible() ? Rewrite.make() : std::nullopt;
}

} // namespace launchlint
