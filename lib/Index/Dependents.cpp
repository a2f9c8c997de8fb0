//===- Dependents.cpp - The launches that some code bears on --------------===//

#include "launchlint/Index/Dependents.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

namespace {

using File = IndexedFile;
using UnitList = SmallVector<const File *, 1>;
using EntitySet = DenseSet<const Entity *>;

/// Walks the graph of which entities name which.
class DependentSearch {
public:
  DependentSearch(Repository &R, Influence Kind, ArrayRef<const File *> Starts)
      : Includes(R.Includes), Names(R.names()), Programs(R.programs()),
        Kind(Kind), MaxWriters(MaxWritingFiles +
                               (Kind == Influence::Any ? Starts.size() : 0)),
        ReadByStarts(Includes.possiblyIncludedBy(Starts)) {}

  /// Adds the launches that \p Start may lead to. \p Unit is its source.
  void followCalls(Place Start, const File &Unit);
  /// Adds those that may use what \p Start gives or stores.
  void followUses(Place Start);

  /// Adds those that may be joined to \p Files by a name that only a macro's
  /// expansion shows.
  void followMacros(ArrayRef<const File *> Files);

  DenseSet<const File *> Found, Passed;

private:
  ArrayRef<const File *> declarersOf(Place Used, NameHash Name);
  bool mayUse(const File &User, Place Used, NameHash Name);
  /// No call is followed through a table that is only handed on, but it keeps
  /// the known callers from being all.
  bool isDeadEnd(const Entity &E) const {
    return E.IsOnlyCopied && Kind != Influence::Any;
  }
  void forEachUser(Place Used, NameHash Name, function_ref<void(Place)> Visit);
  void forEachPaster(Place Helper, function_ref<void(Place)> Visit);
  EntitySet leadingTo(bool Entity::*Trait);
  bool mayStore(const Entity &Writer, bool IsStart, NameHash Name,
                NameHash Owner);
  bool hasFewWriters(Place Variable, NameHash Name, const File &Writer);
  void forEachWritten(Place Writer, bool IsStart,
                      function_ref<void(Place)> Visit);
  ArrayRef<NameHash> launchersNamedBy(const Entity &E);
  const UnitList &sourcesWith(const File &F);
  UnitList unitsRunning(Place Callee, NameHash Name, const File &Caller);
  void followCallsInEachUnit(Place Code);
  SetVector<NameHash> macrosLeadingTo(function_ref<bool(const Entity &)> Trait);

  IncludeGraph &Includes;
  NameIndex &Names;
  ProgramLayout &Programs;
  const Influence Kind;
  const size_t MaxWriters;
  /// The old text of a file may include headers that no file includes now.
  const FileSet ReadByStarts;
  DenseMap<std::pair<const Entity *, NameHash>, std::vector<const File *>>
      Declarers;
  /// The names that an entity may paste together, as far as they were met.
  DenseMap<const Entity *, std::vector<NameHash>> Pasted;
  const SetVector<NameHash> CallingMacros =
      macrosLeadingTo(std::mem_fn(&Entity::PastesCallee));
  const EntitySet Launchers = leadingTo(&Entity::Launches);
  std::optional<EntitySet> AttributeSetters;
  DenseMap<const Entity *, std::vector<NameHash>> LaunchersNamed;
  std::map<const File *, UnitList> Sources;
  EntitySet UsesFollowed;
  DenseSet<std::pair<NameHash, const File *>> CallsFollowed;
};

} // namespace

/// The names by which other code gets to \p E. An operator is called without
/// its own, by code that mostly names its class.
static SmallVector<NameHash, 2> handlesOf(const Entity &E) {
  static const NameHash Operator = hashName("operator");
  SmallVector<NameHash, 2> Handles(E.Names.begin(), E.Names.end());
  if (is_contained(E.Names, Operator)) {
    erase(Handles, Operator);
    if (E.Owner)
      Handles.push_back(E.Owner);
  }
  return Handles;
}

/// Whether \p E, which mentions \p Name, may mean another than itself.
static bool usesOther(const Entity &E, NameHash Name) {
  return !is_contained(E.Names, Name) ||
         (E.What == Entity::Function && Name == E.Names.back() &&
          !E.OnlyDefines && Name != E.Owner);
}

/// Whether units that do not have the text of \p Code may use it.
static bool mayBeExported(Place Code) {
  const Entity &E = *Code.What;
  if (E.IsStatic || E.IsInline || (E.What == Entity::Variable && E.Owner))
    return false;
  return Code.In->IsSource || E.What == Entity::Function;
}

/// The files whose declarations let other units use \p Used.
ArrayRef<const File *> DependentSearch::declarersOf(Place Used, NameHash Name) {
  const Entity &E = *Used.What;
  assert(!E.Names.empty() && "code with no name has no users");
  if (!mayBeExported(Used))
    return {};
  auto [It, IsNew] = Declarers.try_emplace({&E, Name});
  if (!IsNew)
    return It->second;
  auto IsSeen = [&](const Place &At) {
    return Includes.mayInclude(Includes.unitOf(*Used.In), *At.In,
                               /*OrLack=*/true);
  };
  ArrayRef<Place> All =
      Names.declarationsOf(is_contained(E.Names, Name) ? Name : E.Names.back());
  // An owner may be a namespace, in which declarations have none.
  const bool IsMember = E.Owner && none_of(All, [&](const Place &At) {
                          return !At.What->Owner && IsSeen(At);
                        });
  static const NameHash Extern = hashName("extern");
  auto Matches = [&](const Place &At) {
    const Entity &D = *At.What;
    if (E.What == Entity::Variable && D.What == Entity::Other &&
        !binary_search(D.Mentions, Extern))
      return false;
    return D.Owner == E.Owner ||
           (!IsMember && (!D.Owner || D.What == Entity::Function));
  };
  // A header that its file does not include then declares a namesake.
  const bool HasOwnHeader = any_of(All, [&](const Place &At) {
    return !At.In->IsSource && At.What->What == Entity::Other && Matches(At) &&
           IsSeen(At);
  });
  for (const Place &At : All)
    if (At.In != Used.In && Matches(At) &&
        (At.In->IsSource || !HasOwnHeader || IsSeen(At)))
      It->second.push_back(At.In);
  return It->second;
}

bool DependentSearch::mayUse(const File &User, Place Used, NameHash Name) {
  const FileSet &Unit = Includes.unitOf(User);
  const bool OrLack = Kind == Influence::Any;
  return Unit.contains(Used.In) ||
         (any_of(declarersOf(Used, Name),
                 [&](const File *F) {
                   return Includes.mayInclude(Unit, *F, OrLack);
                 }) &&
          Programs.mayLink(User, *Used.In));
}

void DependentSearch::forEachUser(Place Used, NameHash Name,
                                  function_ref<void(Place)> Visit) {
  const bool IsLocal = Includes.includersByName(Used.In->Path).empty() &&
                       declarersOf(Used, Name).empty();
  std::vector<Place> Pasters;
  if (!CallingMacros.empty() && Name == hashName(Used.What->Spelling))
    Pasters = Names.pastersOf(Used.What->Spelling);
  for (const Place &Paster : Pasters)
    Pasted[Paster.What].push_back(Name);
  for (const Place &User : concat<const Place>(Names.mentionsOf(Name), Pasters))
    if ((!IsLocal || User.In == Used.In) && User.What->What != Entity::Other &&
        usesOther(*User.What, Name) &&
        (Used.What->What != Entity::Function || !isDeadEnd(*User.What)) &&
        (ReadByStarts.contains(User.In) || Names.mayBeParsed(*User.In)) &&
        mayUse(*User.In, Used, Name))
      Visit(User);
}

/// The entities that have \p Trait, and those that use one, directly or not.
EntitySet DependentSearch::leadingTo(bool Entity::*Trait) {
  EntitySet All;
  std::vector<Place> Work;
  auto Add = [&](Place Code) {
    if (All.insert(Code.What).second)
      Work.push_back(Code);
  };
  for (const File *F : Names.files())
    for (const Entity &E : F->Text.Entities)
      if (E.*Trait)
        Add({F, &E});
  DenseSet<std::tuple<NameHash, NameHash, const File *>> Seen;
  while (!Work.empty()) {
    Place Code = Work.back();
    Work.pop_back();
    for (NameHash Name : handlesOf(*Code.What))
      if (Seen.insert({Name, Code.What->Owner, Code.In}).second)
        forEachUser(Code, Name, Add);
  }
  return All;
}

/// The names in \p E that may lead to a launch. A header's code is followed
/// once for each unit, and has few of them.
ArrayRef<NameHash> DependentSearch::launchersNamedBy(const Entity &E) {
  auto [It, IsNew] = LaunchersNamed.try_emplace(&E);
  if (IsNew && !isDeadEnd(E))
    copy_if(concat<const NameHash>(E.Mentions, Pasted[&E]),
            std::back_inserter(It->second), [&](NameHash Name) {
              return usesOther(E, Name) &&
                     any_of(Names.definitionsOf(Name), [&](const Place &At) {
                       return Launchers.contains(At.What);
                     });
            });
  return It->second;
}

/// \p F if it is a source, and else the sources that include it.
const UnitList &DependentSearch::sourcesWith(const File &F) {
  auto [It, IsNew] = Sources.try_emplace(&F);
  if (IsNew && F.IsSource)
    It->second = {&F};
  else if (IsNew)
    for (const File *Includer : Includes.possibleIncludersOf(&F))
      if (Includer->IsSource && Includes.unitOf(*Includer).contains(&F))
        It->second.push_back(Includer);
  return It->second;
}

/// The units whose copy of \p Callee may run when \p Caller calls \p Name.
UnitList DependentSearch::unitsRunning(Place Callee, NameHash Name,
                                       const File &Caller) {
  if (!Includes.unitOf(Caller).contains(Callee.In))
    return sourcesWith(*Callee.In);
  // After `extern template`, it calls another file's instance.
  if (Kind == Influence::Any && Callee.What->IsTemplate &&
      mayBeExported(Callee) &&
      any_of(Names.definitionsOf(Name), [&](const Place &At) {
        return At.What->OnlyDefines == Name && !At.What->IsTemplate;
      })) {
    UnitList All = sourcesWith(*Callee.In);
    All.push_back(&Caller);
    return All;
  }
  return {&Caller};
}

void DependentSearch::followCalls(Place Start, const File &StartUnit) {
  std::vector<std::pair<Place, const File *>> Work = {{Start, &StartUnit}};
  while (!Work.empty()) {
    const auto [Code, Unit] = Work.back();
    Work.pop_back();
    Passed.insert(Unit);
    if (Code.What->Launches)
      Found.insert(Unit);
    // A header's kernel is one for all its units, and so are its attributes.
    if (Kind == Influence::Any && Code.What->SetsKernelAttribute)
      Found.insert(Code.In);
    for (NameHash Name : launchersNamedBy(*Code.What)) {
      if (!CallsFollowed.insert({Name, Unit}).second)
        continue;
      for (const Place &Callee : Names.definitionsOf(Name))
        if (Launchers.contains(Callee.What) &&
            is_contained(handlesOf(*Callee.What), Name) &&
            mayUse(*Unit, Callee, Name))
          for (const File *Other : unitsRunning(Callee, Name, *Unit))
            Work.emplace_back(Callee, Other);
    }
  }
}

void DependentSearch::followCallsInEachUnit(Place Code) {
  // A header may be checked alone.
  if (Kind == Influence::Any)
    followCalls(Code, *Code.In);
  for (const File *F : sourcesWith(*Code.In))
    followCalls(Code, *F);
}

/// Whether \p Writer may store to the global \p Name, or to that field of \p
/// Owner. In the code that was asked about, any mention may be a store, as
/// through a reference.
bool DependentSearch::mayStore(const Entity &Writer, bool IsStart,
                               NameHash Name, NameHash Owner) {
  const bool Stores = binary_search(Writer.Stored, Name);
  if (!Owner || Owner == Writer.Owner)
    return Stores || IsStart || is_contained(Writer.Names, Owner);
  // No summary tells what is stored in a plain struct.
  auto IsConstructor = [&](const Place &At) {
    return At.What->Owner == Owner && (is_contained(At.What->Names, Owner) ||
                                       is_contained(At.What->Declared, Owner));
  };
  return (Stores || (IsStart && Kind == Influence::Any)) &&
         any_of(Names.mentionsOf(Owner), IsConstructor);
}

/// Whether so few files name \p Variable that a check would read its writers.
bool DependentSearch::hasFewWriters(Place Variable, NameHash Name,
                                    const File &Writer) {
  DenseSet<const File *> Users;
  return none_of(Names.mentionsOf(Name), [&](const Place &At) {
    return At.In->IsSource &&
           Names.mayDeclare(*At.In, Name, Variable.What->Owner) &&
           Programs.mayLink(*At.In, Writer) && Users.insert(At.In).second &&
           Users.size() > MaxWriters;
  });
}

/// Visits the globals and fields that \p Writer may write, and the kernels on
/// which it may set an attribute.
void DependentSearch::forEachWritten(Place Writer, bool IsStart,
                                     function_ref<void(Place)> Visit) {
  static const NameHash Global = hashName("__global__");
  auto IsWritten = [&](Place Used, NameHash Name) {
    const Entity &E = *Used.What;
    // A static member is defined outside its class.
    if (Writer.What->What == Entity::Variable &&
        is_contained(Writer.What->Names, Name))
      return E.What == Entity::Variable && !Writer.What->Owner &&
             binary_search(Writer.What->Mentions, E.Owner);
    if (E.What == Entity::Variable)
      return !E.IsConstant && mayStore(*Writer.What, IsStart, Name, E.Owner) &&
             hasFewWriters(Used, Name, *Writer.In);
    if (!binary_search(E.Mentions, Global))
      return false;
    if (!AttributeSetters)
      AttributeSetters = leadingTo(&Entity::SetsKernelAttribute);
    return Writer.What->SetsKernelAttribute ||
           AttributeSetters->contains(Writer.What);
  };
  if (Writer.What->What == Entity::Other)
    return;
  for (NameHash Name : Writer.What->Mentions)
    for (const Place &Used : Names.definitionsOf(Name))
      if (!Used.What->IsStatic && Used.What != Writer.What &&
          is_contained(Used.What->Names, Name) &&
          mayUse(*Writer.In, Used, Name) && IsWritten(Used, Name))
        Visit(Used);
}

/// Visits the code that may call \p Helper by a name of any number of parts.
void DependentSearch::forEachPaster(Place Helper,
                                    function_ref<void(Place)> Visit) {
  const std::string &Name = Helper.What->Spelling;
  if (Name.empty() || Launchers.contains(Helper.What))
    return;
  for (NameHash Macro : CallingMacros)
    for (const Place &User : Names.mentionsOf(Macro))
      if (User.What->What == Entity::Function &&
          mayUse(*User.In, Helper, hashName(Name)) &&
          Names.mayExpand(Includes.unitOf(*User.In), Name))
        Visit(User);
}

void DependentSearch::followUses(Place Start) {
  std::vector<Place> Work;
  auto Add = [&](Place Code) {
    const bool Launches = Launchers.contains(Code.What);
    if (!UsesFollowed.insert(Code.What).second)
      return;
    if (Launches)
      followCallsInEachUnit(Code);
    if (!Launches || Kind == Influence::Any)
      Work.push_back(Code);
  };
  forEachWritten(Start, /*IsStart=*/true, Add);
  Add(Start);
  if (Launchers.contains(Start.What))
    for (NameHash Name : handlesOf(*Start.What))
      forEachUser(Start, Name, [&](Place User) {
        if (User.What->Launches && User.In->IsSource)
          Found.insert(User.In);
      });
  while (!Work.empty()) {
    Place Code = Work.back();
    Work.pop_back();
    if (Kind == Influence::Any) {
      forEachWritten(Code, /*IsStart=*/false, Add);
      forEachPaster(Code, Add);
    }
    for (NameHash Name : handlesOf(*Code.What))
      forEachUser(Code, Name, Add);
  }
}

/// The macros that have \p Trait, and those that use one, directly or not.
SetVector<NameHash>
DependentSearch::macrosLeadingTo(function_ref<bool(const Entity &)> Trait) {
  SetVector<NameHash> All;
  for (const File *F : Names.files())
    for (const Entity &E : F->Text.Entities)
      if (E.What == Entity::Macro && Trait(E))
        All.insert(E.Names.front());
  for (size_t I = 0; I < All.size(); ++I)
    for (const Place &At : Names.mentionsOf(All[I]))
      if (At.What->What == Entity::Macro)
        All.insert(At.What->Names.front());
  return All;
}

/// Whether \p F uses one of \p Macros outside any function.
static bool declaresWith(const File &F, const SetVector<NameHash> &Macros) {
  return any_of(F.Text.Entities, [&](const Entity &E) {
    // With no semicolon, the use runs into what follows.
    return E.What != Entity::Macro &&
           any_of(E.What == Entity::Other ? E.Mentions : E.Names,
                  [&](NameHash Name) { return Macros.contains(Name); });
  });
}

void DependentSearch::followMacros(ArrayRef<const File *> Files) {
  const auto Defining = macrosLeadingTo(std::mem_fn(&Entity::HasBraces)),
             Launching = macrosLeadingTo([&](const Entity &E) {
               return E.HasBraces && Launchers.contains(&E);
             });
  SmallVector<const File *> Hiding;
  copy_if(Files, std::back_inserter(Hiding),
          [&](const File *F) { return declaresWith(*F, Defining); });
  for (const File *F : Names.files())
    if (any_of(declaresWith(*F, Launching) ? Files : ArrayRef(Hiding),
               [&](const File *Start) {
                 return Programs.mayLink(*Start, *F) ||
                        Programs.mayLink(*F, *Start);
               }))
      Found.insert(F);
}

static std::vector<std::string>
sortedPaths(const DenseSet<const File *> &Files) {
  std::set<std::string> Paths;
  for (const File *F : Files)
    Paths.insert(F->Path);
  return {Paths.begin(), Paths.end()};
}

Dependents findDependents(Repository &R, ArrayRef<const File *> Files,
                          Influence Kind) {
  DependentSearch Search(R, Kind, Files);
  for (const File *F : Files)
    for (const Entity &E : F->Text.Entities) {
      Search.followCalls({F, &E}, *F);
      if (Kind != Influence::Calls)
        Search.followUses({F, &E});
    }
  if (Kind == Influence::Any)
    Search.followMacros(Files);
  for (const File *F : Files) {
    Search.Found.erase(F);
    Search.Passed.insert(F);
  }
  return {sortedPaths(Search.Found), sortedPaths(Search.Passed)};
}

} // namespace launchlint
