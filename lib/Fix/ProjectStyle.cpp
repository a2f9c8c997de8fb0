//===- ProjectStyle.cpp - How a project checks a condition or a call ------===//

#include "ProjectStyle.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Conventions.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

/// The files of a folder that are read for its habits.
static constexpr size_t MaxNeighbours = 40;

namespace {

struct Habit {
  std::string Name;
  size_t Uses = 0;
  size_t LeastArguments = SIZE_MAX;
  bool TakesMessage = false; ///< Some use has a string as its second and last.
};

} // namespace

/// Adds the statements `NAME(...);` of \p C whose name and first argument
/// \p Fit.
static void countUses(const Code &C,
                      function_ref<bool(const Code &, TokenRange)> Fit,
                      std::map<std::string, Habit> &Habits) {
  for (size_t I = 0; I < C.size(); ++I) {
    if (!C.isName(I) || !C.is(I + 1, {"("}) || !C.is(I - 1, {";", "{", "}"}) ||
        !C.is(C.partner(I + 1) + 1, {";"}) || C.directiveOf(I) != Code::None)
      continue;
    const SmallVector<TokenRange> Arguments = C.argumentsAt(I + 1);
    if (Arguments.empty() || !Fit(C, Arguments.front()))
      continue;
    Habit &H = Habits[C[I].str()];
    H.Name = C[I];
    ++H.Uses;
    H.LeastArguments = std::min(H.LeastArguments, Arguments.size());
    H.TakesMessage |=
        Arguments.size() == 2 && C[Arguments[1].Begin].starts_with("\"");
  }
}

/// The replacement of each `#define` of \p Name in \p C.
static SmallVector<TokenRange> macroBodiesIn(const Code &C, StringRef Name) {
  SmallVector<TokenRange> Bodies;
  for (size_t I = 0; (I = C.find(Name, {I, C.size()})) != Code::None; ++I)
    if (C.directiveOf(I) == I - 2 && C.is(I - 1, {"define"})) {
      size_t End = I;
      while (C.directiveOf(End) == I - 2)
        ++End;
      const bool HasParameters = C.partner(I + 1) < End;
      Bodies.push_back({(HasParameters ? C.partner(I + 1) : I) + 1, End});
    }
  return Bodies;
}

/// Whether the macro \p Name can stand at token \p At of \p C, whatever the
/// function there returns, and stops the program in every build.
static bool alwaysStops(Workbench &W, const Code &C, size_t At, StringRef Name,
                        unsigned Depth = 0) {
  if (isDroppedInRelease(Name) || MaxHelperDepth.isExceededBy(Depth))
    return false;
  Repository &R = W.Lexed.around(C.File);
  const IndexedFile *Own = R.names().find(C.File);
  for (const Place &Defined : R.names().definitionsOf(hashName(Name))) {
    if (Defined.What->What != Entity::Macro || !Own ||
        !R.Includes.unitOf(*Own).contains(Defined.In))
      continue;
    const Code &In = W.code(Defined.In->Path);
    for (TokenRange Body : macroBodiesIn(In, Name))
      if ((&In == &C && Body.Begin > At) ||
          In.find("return", Body) != Code::None ||
          none_of(seq(Body.Begin, Body.End), [&](size_t I) {
            return In.is(I, {"throw"}) ||
                   (In.isName(I) && (In.is(I + 1, {"("}) || Body.size() == 1) &&
                    !In.is(I, {"if", "while", "sizeof", "void"}) &&
                    (In[I] == Name || alwaysStops(W, C, At, In[I], Depth + 1)));
          }))
        return false;
  }
  return true;
}

/// The commonest such statement in \p C, or else in its folder if \p C includes
/// what defines it. It can stand at token \p At.
static std::optional<Habit>
findHabit(Workbench &W, const Code &C, size_t At,
          function_ref<bool(const Code &, TokenRange)> Fit) {
  std::map<std::string, Habit> Habits;
  countUses(C, Fit, Habits);
  Repository &R = W.Lexed.around(C.File);
  if (const IndexedFile *Own = R.names().find(C.File); Own && Habits.empty()) {
    size_t Read = 0;
    for (const IndexedFile *Other : R.names().files())
      if (sys::path::parent_path(Other->Path) ==
              sys::path::parent_path(C.File) &&
          ++Read <= MaxNeighbours)
        countUses(W.code(Other->Path), Fit, Habits);
    const FileSet &Unit = R.Includes.unitOf(*Own);
    for (auto &[Name, H] : Habits)
      if (none_of(R.names().definitionsOf(hashName(Name)),
                  [&](const Place &Each) { return Unit.contains(Each.In); }))
        H.Uses = 0;
  }
  std::optional<Habit> Best;
  for (const Habit &H : make_second_range(Habits))
    if ((H.LeastArguments == 1 || H.TakesMessage) &&
        H.Uses > (Best ? Best->Uses : 0) && alwaysStops(W, C, At, H.Name))
      Best = H;
  return Best;
}

static std::string stopIf(Editor &Edit, const Code &C, const Twine &Condition,
                          StringRef Message) {
  // A handler in the same file might swallow the message.
  if (C.find("throw", {0, C.size()}) != Code::None &&
      C.find("catch", {0, C.size()}) == Code::None) {
    Edit.include(C, "stdexcept");
    return ("if (" + Condition + ") {\n\tthrow std::runtime_error(\"" +
            Message + "\");\n}")
        .str();
  }
  Edit.include(C, "cstdio", "stdio.h");
  Edit.include(C, "cstdlib", "stdlib.h");
  return ("if (" + Condition + ") {\n\tfprintf(stderr, \"" + Message +
          "\\n\");\n\tabort();\n}")
      .str();
}

std::string stopUnless(Workbench &W, Editor &Edit, const Code &C, size_t At,
                       StringRef Condition, StringRef Negation,
                       StringRef Message) {
  const std::optional<Habit> Check =
      findHabit(W, C, At, [](const Code &In, TokenRange First) {
        const StringRef Name = In[First.Begin - 2];
        return namesCheck(Name) && namesAssertion(Name) &&
               !mayBeInvertedCheck(Name) &&
               any_of(seq(First.Begin, First.End), [&](size_t I) {
                 return In.enclosing(I) == First.Begin - 1 &&
                        In.is(I, {"==", "<=", ">=", "&&", ">"});
               });
      });
  if (!Check &&
      (C.text().contains("at::Tensor") || C.text().contains("torch::Tensor") ||
       C.text().contains("<ATen/ATen.h>") ||
       C.text().contains("<torch/extension.h>")))
    return ("TORCH_CHECK(" + Condition + ", \"" + Message + "\");").str();
  if (!Check)
    return stopIf(Edit, C, Negation, Message);
  return (Check->Name + "(" + Condition +
          (Check->TakesMessage ? ", \"" + Message.str() + "\"" : "") + ");")
      .str();
}

std::string checkedCall(Workbench &W, Editor &Edit, const Code &C, size_t At,
                        StringRef Call, StringRef Message) {
  const std::optional<Habit> Check =
      findHabit(W, C, At, [](const Code &In, TokenRange First) {
        const StringRef Name = In[First.Begin - 2];
        return In[First.Begin].starts_with("cuda") &&
               isToolkitFunction(In[First.Begin]) &&
               In.partner(First.Begin + 1) == First.End - 1 &&
               In.is(First.End, {")"}) && !Name.contains_insensitive("return");
      });
  if (Check)
    return (Check->Name + "(" + Call + ");").str();
  return stopUnless(W, Edit, C, At, (Call + " == cudaSuccess").str(),
                    (Call + " != cudaSuccess").str(), Message);
}

} // namespace launchlint
