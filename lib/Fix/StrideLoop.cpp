//===- StrideLoop.cpp - Clamps an axis, and lets each block take several turns
//===//
//
// The kernel is told how many blocks the axis would have had, and each block
// runs the body for every gridDim-th of those. With no more than the limit,
// that is one turn with the same indices as before, whatever the kernel tests.
//
//===----------------------------------------------------------------------===//

#include "Editor.h"
#include "KernelBody.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace launchlint {

namespace {

class StrideLoop {
public:
  StrideLoop(Workbench &W, const KernelUses &Kernel, const OffendingSize &Size)
      : Kernel(Kernel), C(*Kernel.In), Body(W, Kernel), Axis(Size.Axis),
        Limit(Size.Limit), Edit(W) {}

  std::optional<Fix> make();

private:
  bool findLoop();
  bool isSameInEveryTurn(TokenRange Statement) const;
  bool findParameters();
  void findIndex();
  bool editReturns();
  StringSet<> namesThatDifferByThread() const;
  std::string newName(StringRef Snake, StringRef Camel) const;
  std::string boundAmongArguments() const;
  bool addParameter(StringRef Type, StringRef Name);
  bool editLaunch(const LaunchText &L, bool PassesBound);

  const KernelUses &Kernel;
  const Code &C;
  const KernelBody Body;
  const unsigned Axis;
  const int64_t Limit;
  Editor Edit;
  SmallVector<size_t> Reads; ///< Of this axis.
  SmallVector<StringRef> Parameters;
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
           (C.isName(I) && (C.is(I + 1, {"("}) ||
                            (C.isFreeName(I) && C.changes(C[I], Kernel.Body))));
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

/// Returns false if a second turn would not find them as they were passed.
bool StrideLoop::findParameters() {
  for (TokenRange Each : C.argumentsAt(Kernel.Parameters)) {
    size_t Name = Each.End - 1;
    while (C.is(Name, {"]"}))
      Name = C.partner(Name) - 1;
    if (C.text(Each).contains("...") || C.text(Each).contains('=') ||
        C.text(Each).contains('#') || C.is(Name, {"void"}) ||
        (C.isName(Name) && C.changes(C[Name], Loop)))
      return false;
    Parameters.push_back(C[Name]);
  }
  return true;
}

void StrideLoop::findIndex() {
  const size_t Type = Loop.Begin + C.is(Loop.Begin, {"const"}),
               Read = Reads.front();
  if (Reads.size() == 1 && C.is(Read, {"blockIdx"}) && C.is(Read - 1, {"="}) &&
      C.is(Read + 3, {";"}) && Read + 4 < Loop.End && Read - 2 > Type &&
      all_of(seq(Type, Read - 2),
             [&](size_t I) {
               return C.is(I, {"int", "unsigned", "long", "size_t", "int64_t",
                               "int32_t", "uint32_t"});
             }) &&
      !C.changes(C[Read - 2], Loop))
    Index = {Type, Read + 4};
}

StringSet<> StrideLoop::namesThatDifferByThread() const {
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
      // What is assigned later may be so under a test of the thread.
      bool Follows = C.isChanged(I);
      if (C.is(I + 1, {"=", "(", "{"}) &&
          (C.isName(I - 1) || C.is(I - 1, {"*", "&", ",", ">"})))
        for (size_t J = I + 2; J < Kernel.Body.End && !C.is(J, {";"}); ++J)
          Follows |= Differs(J);
      if (Follows)
        Names.insert(C[I]);
    }
  return Names;
}

/// Makes each `return` end the turn. Returns false if one cannot.
bool StrideLoop::editReturns() {
  const StringSet<> Differing = namesThatDifferByThread();
  for (size_t I = Loop.Begin;
       (I = C.find("return", {I, Loop.End})) != Code::None; ++I) {
    if (!C.is(I + 1, {";"}) || C.directiveOf(I) != Code::None)
      return false;
    size_t Start = Loop.Begin;
    for (size_t End; (End = C.endOfStatement(Start)) <= I;)
      Start = End;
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

std::string StrideLoop::newName(StringRef Snake, StringRef Camel) const {
  const bool IsCamel = count_if(Parameters, [](StringRef Name) {
                         return any_of(Name.substr(1), isUpper);
                       }) > count_if(Parameters, [](StringRef Name) {
                         return Name.substr(1).contains('_');
                       });
  std::string Name = IsCamel ? Camel.str() + StringRef(AxisNames[Axis]).upper()
                             : Snake.str() + AxisNames[Axis];
  while (C.find(Name, {Kernel.Parameters, Kernel.Body.End}) != Code::None)
    Name += '_';
  return Name;
}

/// The parameter that every launch gives the very variable that is its axis, or
/// "".
std::string StrideLoop::boundAmongArguments() const {
  for (auto [I, Name] : enumerate(Parameters))
    if (all_of(Kernel.Launches, [&, I = I](const LaunchText &L) {
          const std::optional<LaunchText::Shape> Grid = L.shapeOf(0);
          const SmallVector<TokenRange> Passed = L.In->argumentsAt(L.Arguments);
          return Grid && Grid->Axes.size() > Axis &&
                 Passed.size() == Parameters.size() && Passed[I].size() == 1 &&
                 L.In->text(Passed[I]) == L.In->text(Grid->Axes[Axis]) &&
                 !L.In->changes(L.In->text(Passed[I]), L.Function);
        }))
      return Name.str();
  return "";
}

bool StrideLoop::addParameter(StringRef Type, StringRef Name) {
  std::vector Lists = Kernel.Declarations;
  Lists.emplace_back(&C, Kernel.Parameters);
  for (auto [In, Open] : Lists) {
    if (In->argumentsAt(Open).size() != Parameters.size())
      return false;
    Edit.appendArgument(*In, Open, Type + " " + Name);
  }
  return true;
}

bool StrideLoop::editLaunch(const LaunchText &L, bool PassesBound) {
  const Code &Host = *L.In;
  const std::optional<LaunchText::Shape> Grid = L.shapeOf(0);
  if (!Grid)
    return false;
  const std::string Most = std::to_string(Limit);
  std::string Bound = "1";
  if (Grid->Variable != Code::None) {
    const std::string Name = Host[Grid->Variable].str();
    std::vector<std::string> Axes;
    for (unsigned I = 0; I < 3; ++I)
      if (I <= Axis || Grid->Axes.size() != 2)
        Axes.push_back(Name + "." + AxisNames[I]);
    Bound = Axes[Axis];
    Axes[Axis] = "std::min(" + Bound + ", " + Most + "u)";
    Edit.replace(Host, L.Configuration[0], "dim3(" + join(Axes, ", ") + ")");
  } else if (Grid->Axes.size() > Axis) {
    const TokenRange Size = Grid->Axes[Axis];
    if (any_of(seq(Size.Begin, Size.End),
               [&](size_t I) { return Host.isName(I) && Host.isChanged(I); }))
      return false;
    Bound = Host.text(Size).str();
    Edit.replace(Host, Size, "std::min<unsigned>(" + Bound + ", " + Most + ")");
  } else if (Grid->Axes.size() < 2) {
    return false;
  }
  Edit.include(Host, "algorithm");
  if (PassesBound)
    Edit.appendArgument(Host, L.Arguments, Bound);
  return true;
}

std::optional<Fix> StrideLoop::make() {
  for (const KernelBody::Read &Each : Body.Reads) {
    if (Each.Axis != Axis)
      continue;
    if (Each.IsInHelper || C.directiveOf(Each.At) != Code::None)
      return std::nullopt;
    Reads.push_back(Each.At);
  }
  if (Body.HasHiddenReads || Body.HasHiddenReturn || Reads.empty() ||
      !findLoop() || !findParameters())
    return std::nullopt;
  findIndex();

  const std::string Type =
      Index ? C.text({Index->Begin, Reads.front() - 2}).str() : "unsigned int";
  const std::string Turn =
      Index ? C[Reads.front() - 2].str() : newName("block_", "block");
  std::string Bound = Index ? boundAmongArguments() : "";
  const bool PassesBound = Bound.empty();
  if (PassesBound) {
    Bound = newName("num_blocks_", "numBlocks");
    if (!addParameter(Type, Bound))
      return std::nullopt;
  }
  if (!all_of(Kernel.Launches,
              [&](const LaunchText &L) { return editLaunch(L, PassesBound); }))
    return std::nullopt;

  if (Index) {
    Edit.remove(C, {Loop.Begin, Index->End});
    Loop.Begin = Index->End;
  }
  const std::string Letter = AxisNames[Axis];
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

void proposeStrideLoop(Workbench &W, const Finding &F,
                       std::vector<Proposal> &Out) {
  if (const std::optional<KernelUses> Kernel = KernelUses::find(W, F))
    if (std::optional<Fix> Made = StrideLoop(W, *Kernel, *F.Offending).make())
      Out.push_back({std::move(*Made), Kernel->sites(W)});
}

} // namespace launchlint
