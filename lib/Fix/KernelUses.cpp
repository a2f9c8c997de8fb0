//===- KernelUses.cpp - Every place that names a kernel -------------------===//

#include "KernelUses.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace launchlint {

/// The files that may use the kernel \p Name, which \p Home defines.
static FileSet filesThatMayUse(Repository &R, const IndexedFile &Home,
                               StringRef Name) {
  NameIndex &Names = R.names();
  FileSet Naming;
  for (ArrayRef<Place> Places :
       {Names.mentionsOf(hashName(Name)), Names.definitionsOf(hashName(Name)),
        Names.declarationsOf(hashName(Name))})
    for (const Place &At : Places)
      Naming.insert(At.In);
  Naming.insert(&Home);

  // A unit without this definition means another kernel if it has one of its
  // own, lies nearer to one, or is of another program.
  auto MeansNamesake = [&](const IndexedFile *F) {
    return any_of(Names.definitionsOf(hashName(Name)), [&](const Place &At) {
      return At.What->What == Entity::Function && At.In != &Home &&
             (R.Includes.unitOf(*F).contains(At.In) ||
              (!At.What->IsStatic &&
               R.programs().nearness(F->Path, At.In->Path) >
                   R.programs().nearness(F->Path, Home.Path)));
    });
  };
  const FileSet Includers = R.Includes.possibleIncludersOf(&Home);
  Naming.remove_if([&](const IndexedFile *F) {
    if (any_of(Includers, [&](const IndexedFile *User) {
          const FileSet &Unit = R.Includes.unitOf(*User);
          return Unit.contains(F) && Unit.contains(&Home);
        }))
      return false;
    return MeansNamesake(F) ||
           (!Includers.contains(F) && F->IsSource && Home.IsSource &&
            !R.programs().mayLink(*F, Home));
  });
  return Naming;
}

/// The `(` of the parameters if the name at \p I declares a kernel, or None.
static size_t parametersAfter(const Code &C, size_t I) {
  const size_t Open = C.skipAngles(I + 1);
  const bool FollowsType = C.is(I - 1, {"void", "__global__"}) ||
                           C.is(C.partner(I - 1) - 1, {"__launch_bounds__"});
  return FollowsType && C.is(Open, {"("}) && C.partner(Open) != Code::None
             ? Open
             : Code::None;
}

/// Whether the name at \p I is only given to a call that sets or reads one of
/// the kernel's attributes.
static bool isAttributeCall(const Code &C, size_t I) {
  const StringRef Callee = C[C.enclosing(I) - 1];
  return C.is(C.enclosing(I), {"("}) && (Callee.starts_with("cudaFunc") ||
                                         Callee.starts_with("cudaOccupancy"));
}

/// The first token of the declaration whose name is \p I.
static size_t startOfDeclaration(const Code &C, size_t I) {
  while (I && !C.is(I - 1, {";", "{", "}"}))
    --I;
  return I;
}

/// Whether the declaration whose first tokens are \p Head may be `extern "C"`,
/// so that other languages can launch the kernel by its name.
static bool mayHaveCLinkage(Repository &R, const Code &C, TokenRange Head) {
  for (size_t I = Head.End; (I = C.enclosing(I)) != Code::None;)
    if (C.is(I - 1, {"\"C\""}))
      return true;
  return any_of(seq(Head.Begin, Head.End), [&](size_t I) {
    return C.directiveOf(I) == Code::None &&
           (C.is(I, {"\"C\""}) ||
            any_of(
                R.names().definitionsOf(hashName(C[I])), [](const Place &At) {
                  return At.What->What == Entity::Macro &&
                         binary_search(At.What->Mentions, hashName("extern"));
                }));
  });
}

/// Whether a file that is not edited uses the kernel \p Name, and is not a copy
/// with a definition of its own.
static bool isUsedInFileLeftOut(Workbench &W, Repository &R, StringRef Name) {
  return any_of(W.sourcesLeftOut(R), [&](StringRef Path) {
    if (!W.Files.text(Path).contains(Name))
      return false;
    const Code &C = W.code(Path);
    bool IsNamed = false;
    for (size_t I = 0; (I = C.find(Name, {I, C.size()})) != Code::None; ++I) {
      if (C.is(C.partner(parametersAfter(C, I)) + 1, {"{"}))
        return false;
      IsNamed = true;
    }
    return IsNamed;
  });
}

std::optional<KernelUses> KernelUses::find(Workbench &W, const Finding &F) {
  const ArrayRef<Location> Kernels = W.kernelsAt(F.Site);
  if (Kernels.size() != 1)
    return std::nullopt;
  const Code &AtLaunch = W.code(F.Site.File);
  const std::optional<LaunchText> Own =
      LaunchText::read(AtLaunch, AtLaunch.at(F.Site));
  Repository &R = W.Lexed.around(F.Site.File);
  const IndexedFile *Home = R.names().find(Kernels.front().File);
  if (!Own || !Home)
    return std::nullopt;
  const StringRef Name = AtLaunch[Own->Name];
  if (!R.names().pastersOf(Name).empty() || R.NonSources.mayUse(Name, false) ||
      isUsedInFileLeftOut(W, R, Name))
    return std::nullopt;

  std::vector<KernelUses> Definitions;
  std::vector<LaunchText> Launches;
  std::vector<std::pair<const Code *, size_t>> Declarations;
  for (const IndexedFile *File : filesThatMayUse(R, *Home, Name)) {
    const Code &C = W.code(File->Path);
    for (size_t I = 0; (I = C.find(Name, {I, C.size()})) != Code::None; ++I) {
      if (C.directiveOf(I) != Code::None) {
        if (C.is(C.directiveOf(I) + 1, {"include"}))
          continue;
        return std::nullopt;
      }
      if (const size_t Open = parametersAfter(C, I); Open != Code::None) {
        const TokenRange Head = {startOfDeclaration(C, I), I};
        const size_t Next = C.partner(Open) + 1;
        // A specialisation has a body of its own.
        if (mayHaveCLinkage(R, C, Head) ||
            (!C.is(Next, {";"}) && (Open != I + 1 || !C.is(Next, {"{"}) ||
                                    C.partner(Next) == Code::None)))
          return std::nullopt;
        if (C.is(Next, {";"}))
          Declarations.emplace_back(&C, Open);
        else
          Definitions.push_back({&C,
                                 Open,
                                 {Next, C.partner(Next) + 1},
                                 C.find("template", Head) != Code::None});
      } else if (auto L = LaunchText::read(C, C.skipAngles(I + 1));
                 L && L->Name == I) {
        Launches.push_back(*L);
      } else if (!isAttributeCall(C, I)) {
        return std::nullopt;
      }
    }
  }

  // Among namesakes, only the analysis can tell which one a launch means.
  if (Definitions.size() > 1) {
    bool IsKnown = Declarations.empty();
    erase_if(Launches, [&](const LaunchText &L) {
      const ArrayRef<Location> Seen =
          W.kernelsAt({L.In->File, 1, 1, L.In->beginOf(L.Chevrons)});
      IsKnown &= Seen.size() == 1;
      return Seen != Kernels;
    });
    erase_if(Definitions, [&](const KernelUses &K) {
      return K.In->File != Kernels.front().File ||
             K.In->at(Kernels.front()) != K.Parameters - 1;
    });
    if (!IsKnown)
      return std::nullopt;
  }
  if (Definitions.size() != 1 || Launches.empty())
    return std::nullopt;
  Definitions.front().Launches = std::move(Launches);
  Definitions.front().Declarations = std::move(Declarations);
  return std::move(Definitions.front());
}

bool KernelUses::ownsGrid(Workbench &W, const LaunchText &L,
                          size_t Variable) const {
  const Code &C = *L.In;
  const auto Scope = seq(Variable + 1, C.partner(C.enclosing(Variable)));
  const bool IsNamed = any_of(Scope, [&](size_t I) {
    return C[I] == C[Variable] && C.isFreeName(I) &&
           none_of(Launches, [&](const LaunchText &Other) {
             return Other.In == L.In && Other.Configuration[0].Begin == I;
           });
  });
  // A macro may use the variable without naming it here.
  return !IsNamed &&
         none_of(
             W.Lexed.around(C.File).names().mentionsOf(hashName(C[Variable])),
             [&](const Place &At) {
               return At.What->What == Entity::Macro &&
                      any_of(Scope, [&](size_t I) {
                        return is_contained(At.What->Names, hashName(C[I]));
                      });
             });
}

std::vector<Location> KernelUses::sites(Workbench &W) const {
  std::vector<Location> Sites;
  Sites.reserve(Launches.size());
  for (const LaunchText &L : Launches)
    Sites.push_back(W.Files.locate(L.In->File, L.In->beginOf(L.Chevrons)));
  return Sites;
}

} // namespace launchlint
