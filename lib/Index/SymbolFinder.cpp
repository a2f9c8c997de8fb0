//===- SymbolFinder.cpp - Answers questions from summaries ----------------===//

#include "launchlint/Index/SymbolFinder.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

static ArrayRef<PackedSummary> summariesIn(const UnitSummary *Unit) {
  return Unit ? ArrayRef(Unit->Summaries) : ArrayRef<PackedSummary>();
}

static bool shareHeader(const Signature &A, const Signature &B) {
  return any_of(A.Headers, [&](const std::string &Header) {
    return is_contained(B.Headers, Header);
  });
}

/// Whether the two are declared in different headers, as namesakes are.
static bool areDeclaredApart(const Signature &A, const Signature &B) {
  return !A.Headers.empty() && !B.Headers.empty() && !shareHeader(A, B);
}

/// Files that define the same function cannot be in one program.
bool SymbolFinder::defineTheSame(const File &A, const File &B) {
  auto IsInB = [&](const Entity &E) {
    return E.What == Entity::Function && !E.IsStatic && !E.Names.empty() &&
           any_of(Names.definitionsOf(E.Names.back()), [&](const Place &At) {
             return At.In == &B && At.What->What == E.What &&
                    At.What->Owner == E.Owner && !At.What->IsStatic;
           });
  };
  if (&A == &B || none_of(A.Text.Entities, IsInB) ||
      Includes.unitOf(A).contains(&B) || Includes.unitOf(B).contains(&A))
    return false;
  const UnitSummary *Ours = SummariesOf(A.Path), *Theirs = SummariesOf(B.Path);
  auto IsStrong = [](const PackedSummary &S) {
    return S.IsExported && S.Of.Qualified.find('<') == std::string::npos &&
           !is_contained(S.Of.Parameters, "");
  };
  return Ours && Theirs &&
         any_of(Ours->Summaries, [&](const PackedSummary &One) {
           return IsStrong(One) &&
                  any_of(Theirs->Summaries, [&](const PackedSummary &Other) {
                    return IsStrong(Other) && One.Of.matches(Other.Of);
                  });
         });
}

SymbolFinder::Definition SymbolFinder::choose(const Signature &Name,
                                              const File &User,
                                              ArrayRef<const File *> Candidates,
                                              bool IsVariable) {
  std::map<std::pair<bool, ProgramLayout::Nearness>, std::vector<const File *>,
           std::greater<>>
      Groups;
  assert(all_of(Candidates,
                [&](const File *F) { return Names.find(F->Path) == F; }) &&
         "a file that is left out defines nothing");
  for (const File *Candidate : Candidates)
    // What a test defines in place of a library's function is a mock.
    if (Programs.mayLink(User, *Candidate) &&
        !ProgramLayout::isSample(Candidate->Path, User.Path))
      Groups[{Candidate == &User,
              Programs.nearness(User.Path, Candidate->Path)}]
          .push_back(Candidate);
  for (const std::vector<const File *> &Group : make_second_range(Groups)) {
    SmallVector<Definition, 2> Found;
    bool AreAllSeen = true;
    for (const auto &[I, Candidate] : enumerate(Group)) {
      // Two are enough to leave it open, however many more there are.
      if (I % CandidatesAtOnce == 0 && (!AreAllSeen || Found.size() > 1))
        break;
      const UnitSummary *Unit = SummariesOf(Candidate->Path);
      AreAllSeen &= Unit != nullptr;
      for (const PackedSummary &S : summariesIn(Unit))
        if (S.IsExported && (S.What == PackedSummary::Variable) == IsVariable &&
            S.Of.matches(Name) && !areDeclaredApart(S.Of, Name) &&
            !defineTheSame(User, *Candidate))
          Found.push_back({Group[I], &S});
    }
    if (!AreAllSeen || !Found.empty())
      return AreAllSeen && Found.size() == 1 ? Found.front() : Definition();
  }
  return {};
}

bool SymbolFinder::mayUse(const File &User, const File &From,
                          const Signature &Function) {
  // A program that has no definition of its own must take this one.
  return Programs.mayLink(User, From) ||
         (!From.hasMain() &&
          none_of(Names.definitionsOf(hashName(Function.Name)),
                  [&](const Place &At) {
                    return At.What->What == Entity::Function &&
                           (At.In->IsSource
                                ? Programs.mayLink(User, *At.In)
                                : Includes.unitOf(User).contains(At.In));
                  }));
}

bool SymbolFinder::isNamedBeyondSources(const Signature &Name,
                                        bool IsVariable) {
  const bool HasPlainSymbol =
      Name.HasCLinkage || (IsVariable && Name.Qualified == Name.Name);
  return (HasPlainSymbol && Names.isLookedUp(hashName(Name.Name))) ||
         NonSources.mayUse(Name.Name, HasPlainSymbol);
}

/// Whether \p Names has one by which \p User gets to \p Function.
static bool leadsTo(ArrayRef<NameHash> Names, const NameIndex::User &User,
                    const Signature &Function) {
  return binary_search(Names, hashName(Function.Name)) ||
         any_of(User.Through,
                [&](NameHash Name) { return binary_search(Names, Name); });
}

/// Whether \p Unit may use \p Function in a way that its summaries do not show.
static bool hasUnaccountedUse(const UnitSummary *Unit,
                              const NameIndex::User &User,
                              const Signature &Function) {
  // A template of a missing library can construct whatever it is given.
  return !Unit || is_contained(Unit->Unaccounted, Function.Name) ||
         (Function.isConstructor() && !Unit->IsComplete && User.InFunction) ||
         leadsTo(Unit->HiddenCalls, User, Function) ||
         leadsTo(Unit->HiddenHandovers, User, Function);
}

Answer SymbolFinder::callersOf(const Question &Q, const File &From) {
  std::vector<NameIndex::User> Users = Names.callersOf(Q.About);
  erase_if(Users, [&](const NameIndex::User &U) {
    return U.Source == &From || !mayUse(*U.Source, From, Q.About) ||
           Includes.unitOf(From).contains(U.Source);
  });
  Answer A;
  A.IsNamed = isNamedBeyondSources(Q.About, /*IsVariable=*/false);
  A.IsComplete = !A.IsNamed;
  A.IsNamedAtStartup =
      any_of(Users, std::mem_fn(&NameIndex::User::InInitializer));
  assert(is_sorted(Q.Focus) && "the focus is searched by halves");
  if (!Q.Focus.empty() && Users.size() > MaxUnfocusedCallers) {
    A.IsNamed = true;
    erase_if(Users, [&](const NameIndex::User &U) {
      return !binary_search(Q.Focus, U.Source->Path);
    });
  }
  if (Users.size() > Q.MaxFiles) {
    A.IsComplete = false;
    A.IsNamed = true;
    return A;
  }

  // A kernel may be defined in a third file, or in a header.
  std::vector<const File *> Definers = Names.definersOf(Q.About);
  auto IsOurs = [&](const File *F) {
    return Includes.unitOf(From).contains(F);
  };
  bool IsDefinedHere = any_of(Definers, IsOurs);
  std::vector<const File *> Rivals = Definers;
  if (StringRef(Q.About.Qualified).contains('<'))
    erase_if(Rivals, [&](const File *F) {
      return Names.defineOtherInstances(From, *F, hashName(Q.About.Name));
    });
  auto DefinerOf = [&](const Signature &Used, const File &User) {
    return choose(Used, User, Rivals, /*IsVariable=*/false).In;
  };
  auto IsSame = [&](const Signature &Used, const File &User) {
    if (areDeclaredApart(Used, Q.About))
      return false;
    // With no namesake, the parse of the definition could tell nothing.
    if (IsDefinedHere && Rivals.size() == 1)
      return !defineTheSame(User, From);
    const File *Theirs = DefinerOf(Used, User);
    if (IsDefinedHere)
      return Theirs && IsOurs(Theirs);
    return Theirs ? Theirs == DefinerOf(Q.About, From)
                  : shareHeader(Used, Q.About) || Definers.empty();
  };

  // Of two definitions that are equally near, it may take ours.
  auto MayBeSame = [&](const Signature &Used, const File &User) {
    return IsDefinedHere && !areDeclaredApart(Used, Q.About) &&
           !DefinerOf(Used, User) && !defineTheSame(User, From);
  };

  for (const NameIndex::User &Each : Users) {
    if (!Each.MayUse)
      continue;
    const File *User = Each.Source;
    const UnitSummary *Unit = SummariesOf(User->Path);
    bool UsesNamesake = is_contained(Definers, User), Calls = false;
    for (const PackedSummary &S : summariesIn(Unit)) {
      const auto Used = find_if(
          S.Uses, [&](const Signature &Name) { return Name.matches(Q.About); });
      UsesNamesake |= any_of(S.Uses, [&](const Signature &Name) {
        return Name.Name == Q.About.Name;
      });
      if (Used == S.Uses.end())
        continue;
      if (IsSame(*Used, *User)) {
        A.Summaries.push_back({User->Path, S.Bytes,
                               ProgramLayout::isSample(User->Path, From.Path)});
        Calls = true;
      } else if (MayBeSame(*Used, *User)) {
        A.IsComplete = false;
      }
    }
    bool IsUnaccounted = hasUnaccountedUse(Unit, Each, Q.About);
    if (Calls || ((IsUnaccounted || (Each.InFunction && !UsesNamesake)) &&
                  IsSame(Q.About, *User))) {
      A.IsNamed = true;
      A.IsComplete &= !IsUnaccounted;
      A.HasHiddenCall |= Unit && leadsTo(Unit->HiddenCalls, Each, Q.About);
    }
  }
  return A;
}

Answer SymbolFinder::writersOf(const Question &Q, const File &From) {
  FileSet Users;
  FileSet MayWrite; // Those whose summaries can tell of it.
  if (!Names.isField(Q.About))
    MayWrite.insert(&From);
  for (const NameIndex::User &U : Names.usersOf(Q.About)) {
    Users.insert(U.Source);
    if (U.MayUse)
      MayWrite.insert(U.Source);
  }
  // A constructor need not name the fields that it sets.
  for (const Place &At : Names.definitionsOf(hashName(Q.About.Owner)))
    if (At.In->IsSource && At.What->What == Entity::Function) {
      Users.insert(At.In);
      MayWrite.insert(At.In);
    }
  Users.remove_if([&](const File *F) {
    return !Programs.mayLink(*F, From) && !Programs.mayLink(From, *F);
  });
  Answer A;
  // The globals of an executable are its own.
  A.IsComplete =
      From.hasMain() || !isNamedBeyondSources(Q.About, /*IsVariable=*/true);
  // What no other file names is written by code outside the repository, if at
  // all.
  if (all_of(Users, [&](const File *F) { return F == &From; }))
    return A;
  if (Q.MaxFiles == 0) {
    A.IsComplete = false;
    return A;
  }
  Users.insert(&From);
  const bool AreTooMany = Users.size() > Q.MaxFiles;
  Users.remove_if([&](const File *F) { return !MayWrite.contains(F); });

  // Only those that can define it are parsed to find a constant that many use.
  std::vector<const File *> Definers;
  for (const Place &At : Names.definitionsOf(hashName(Q.About.Name)))
    if (Users.contains(At.In) && !is_contained(Definers, At.In))
      Definers.push_back(At.In);
  if (Definers.empty() && !AreTooMany)
    Definers.assign(Users.begin(), Users.end());
  const Definition Ours = choose(Q.About, From, Definers, /*IsVariable=*/true);
  if (AreTooMany) {
    A.IsComplete = false;
    if (Ours.In)
      A.Summaries.push_back({Ours.In->Path, Ours.Summary->Bytes});
    return A;
  }

  for (const File *User : Users) {
    const UnitSummary *Unit = SummariesOf(User->Path);
    A.IsComplete &=
        Unit && !binary_search(Unit->HiddenWrites, hashName(Q.About.Name));
    for (const PackedSummary &S : summariesIn(Unit)) {
      if (S.What != PackedSummary::Variable || !S.Of.matches(Q.About))
        continue;
      const File *Theirs =
          Ours.In ? choose(S.Of, *User, Definers, /*IsVariable=*/true).In
                  : nullptr;
      if (Ours.In
              ? Theirs == Ours.In
              : !S.IsExported && (User == &From || shareHeader(S.Of, Q.About)))
        A.Summaries.push_back({User->Path, S.Bytes});
      // It may be this one that it writes.
      else if (Ours.In && !Theirs && !areDeclaredApart(S.Of, Q.About))
        A.IsComplete = false;
    }
  }
  return A;
}

Answer SymbolFinder::clusterSettersOf(const Question &Q, const File &From) {
  auto IsAmong = [](const File *F, ArrayRef<Place> Places) {
    return any_of(Places, [&](const Place &At) { return At.In == F; });
  };
  // If both files define a kernel of that name, each means its own.
  auto NamesKernel = [&](const File *Other) {
    const NameHash Name = hashName(Q.About.Name);
    return IsAmong(Other, Names.mentionsOf(Name)) &&
           !(IsAmong(Other, Names.definitionsOf(Name)) &&
             IsAmong(&From, Names.definitionsOf(Name)));
  };
  Answer A;
  for (StringRef Attribute : {"cudaFuncAttributeRequiredClusterWidth",
                              "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH"})
    for (const Place &At : Names.mentionsOf(hashName(Attribute)))
      A.IsNamed |= At.In != &From && !Includes.unitOf(From).contains(At.In) &&
                   Programs.mayLink(*At.In, From) &&
                   (Q.About.Name.empty() || NamesKernel(At.In));
  return A;
}

Answer SymbolFinder::answer(const Question &Q) {
  const File *From = Names.find(Q.From);
  if (!From)
    return {};
  if (Q.What == Question::ClusterSetters)
    return clusterSettersOf(Q, *From);
  if (Q.What != Question::Definition)
    return Q.What == Question::Callers ? callersOf(Q, *From)
                                       : writersOf(Q, *From);
  std::vector<const File *> Definers = Names.definersOf(Q.About);
  erase(Definers, From);
  Answer A;
  const auto [In, Summary] =
      choose(Q.About, *From, Definers, /*IsVariable=*/false);
  // Its file was read without the macros that are supposed for ours.
  if (In && none_of(Q.Macros, [&, In = In](StringRef Macro) {
        return binary_search(SummariesOf(In->Path)->UndefinedMacros,
                             hashName(Macro.split('=').first));
      }))
    A.Summaries.push_back({In->Path, Summary->Bytes});
  return A;
}

} // namespace launchlint
