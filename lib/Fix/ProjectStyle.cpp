//===- ProjectStyle.cpp - How a project checks a condition or a call ------===//

#include "ProjectStyle.h"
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

/// The commonest such statement in \p C, or else in its folder if \p C includes
/// what defines it.
static std::optional<Habit>
findHabit(Workbench &W, const Code &C,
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
                  [&](const Place &At) { return Unit.contains(At.In); }))
        H.Uses = 0;
  }
  std::optional<Habit> Best;
  for (const Habit &H : make_second_range(Habits))
    if ((H.LeastArguments == 1 || H.TakesMessage) &&
        H.Uses > (Best ? Best->Uses : 0))
      Best = H;
  return Best;
}

static std::string stopIf(Editor &Edit, const Code &C, const Twine &Condition,
                          StringRef Message) {
  Edit.include(C, "cstdio", "stdio.h");
  Edit.include(C, "cstdlib", "stdlib.h");
  return ("if (" + Condition + ") {\n\tfprintf(stderr, \"" + Message +
          "\\n\");\n\tabort();\n}")
      .str();
}

std::string stopUnless(Workbench &W, Editor &Edit, const Code &C,
                       StringRef Condition, StringRef Negation,
                       StringRef Message) {
  // A check that a release build drops would leave the fault as it is.
  const std::optional<Habit> Check =
      findHabit(W, C, [](const Code &In, TokenRange First) {
        const StringRef Name = In[First.Begin - 2];
        return namesCheck(Name) && namesAssertion(Name) &&
               !mayBeInvertedCheck(Name) && !isDroppedInRelease(Name) &&
               any_of(seq(First.Begin, First.End), [&](size_t I) {
                 return In.enclosing(I) == First.Begin - 1 &&
                        In.is(I, {"==", "<=", ">=", "&&"});
               });
      });
  if (!Check &&
      (C.text().contains("at::Tensor") || C.text().contains("torch::Tensor")))
    return ("TORCH_CHECK(" + Condition + ", \"" + Message + "\");").str();
  if (!Check)
    return stopIf(Edit, C, Negation, Message);
  return (Check->Name + "(" + Condition +
          (Check->TakesMessage ? ", \"" + Message.str() + "\"" : "") + ");")
      .str();
}

std::string checkedCall(Workbench &W, Editor &Edit, const Code &C,
                        StringRef Call, StringRef Message) {
  const std::optional<Habit> Check =
      findHabit(W, C, [](const Code &In, TokenRange First) {
        const StringRef Name = In[First.Begin - 2];
        return In[First.Begin].starts_with("cuda") &&
               isToolkitFunction(In[First.Begin]) &&
               In.partner(First.Begin + 1) == First.End - 1 &&
               In.is(First.End, {")"}) && !Name.contains_insensitive("return");
      });
  if (Check)
    return (Check->Name + "(" + Call + ");").str();
  return stopUnless(W, Edit, C, (Call + " == cudaSuccess").str(),
                    (Call + " != cudaSuccess").str(), Message);
}

} // namespace launchlint
