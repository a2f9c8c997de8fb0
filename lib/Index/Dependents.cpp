//===- Dependents.cpp - Whose launches a file may bear on -----------------===//

#include "launchlint/Index/Dependents.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace launchlint {

namespace {

using File = IndexedFile;

/// Walks the graph of which entities name which.
class DependentSearch {
public:
  explicit DependentSearch(Repository &R);

  /// Adds the launches that \p Start may lead to. \p Unit is its source.
  void descend(Place Start, const File &Unit);
  /// Adds those that may use what \p Start gives or stores.
  void ascend(Place Start);

  std::set<std::string> Found, Passed;

private:
  bool mayUse(const File &User, Place Used);
  void forEachUser(Place Used, NameHash Name, function_ref<void(Place)> Visit);
  void addUnitsOf(Place Code);

  IncludeGraph &Includes;
  NameIndex &Names;
  ProgramLayout &Programs;
  DenseSet<const Entity *> Launchers, Ascended;
  DenseSet<std::pair<const Entity *, const File *>> Descended;
};

} // namespace

bool DependentSearch::mayUse(const File &User, Place Used) {
  if (Includes.unitOf(User).contains(Used.In))
    return true;
  return Used.In->IsSource && !Used.What->IsStatic &&
         any_of(Used.What->Names,
                [&](NameHash Name) {
                  return Names.mayDeclare(User, Name, Used.What->Owner);
                }) &&
         Programs.mayLink(User, *Used.In);
}

void DependentSearch::forEachUser(Place Used, NameHash Name,
                                  function_ref<void(Place)> Visit) {
  for (const Place &User : Names.mentionsOf(Name))
    if (User.What != Used.What && User.What->What != Entity::Other &&
        !is_contained(User.What->Names, Name) && mayUse(*User.In, Used))
      Visit(User);
}

DependentSearch::DependentSearch(Repository &R)
    : Includes(R.Includes), Names(R.names()), Programs(R.programs()) {
  std::vector<Place> Work;
  auto Add = [&](Place Code) {
    if (Launchers.insert(Code.What).second)
      Work.push_back(Code);
  };
  for (const File *F : Names.files())
    for (const Entity &E : F->Text.Entities)
      if (E.Launches)
        Add({F, &E});
  DenseSet<std::pair<NameHash, const File *>> Seen;
  while (!Work.empty()) {
    Place Code = Work.back();
    Work.pop_back();
    for (NameHash Name : Code.What->Names)
      if (Seen.insert({Name, Code.In}).second)
        forEachUser(Code, Name, Add);
  }
}

void DependentSearch::descend(Place Start, const File &StartUnit) {
  std::vector<std::pair<Place, const File *>> Work = {{Start, &StartUnit}};
  while (!Work.empty()) {
    const auto [Code, Unit] = Work.back();
    Work.pop_back();
    if (!Launchers.contains(Code.What) ||
        !Descended.insert({Code.What, Unit}).second)
      continue;
    Passed.insert(Unit->Path);
    if (Code.What->Launches)
      Found.insert(Unit->Path);
    for (NameHash Name : Code.What->Mentions)
      for (const Place &Callee : is_contained(Code.What->Names, Name)
                                     ? ArrayRef<Place>()
                                     : Names.definitionsOf(Name))
        if (Launchers.contains(Callee.What) &&
            is_contained(Callee.What->Names, Name) && mayUse(*Unit, Callee))
          Work.emplace_back(Callee, Includes.unitOf(*Unit).contains(Callee.In)
                                        ? Unit
                                        : Callee.In);
  }
}

void DependentSearch::addUnitsOf(Place Code) {
  if (Code.In->IsSource)
    return descend(Code, *Code.In);
  for (const File *F : Names.files())
    if (F->IsSource && Launchers.contains(Code.What) &&
        Includes.unitOf(*F).contains(Code.In))
      descend(Code, *F);
}

void DependentSearch::ascend(Place Start) {
  // What launches is seldom a helper, and its callers lead to every other
  // launch.
  if (Launchers.contains(Start.What)) {
    for (NameHash Name : Start.What->Names)
      forEachUser(Start, Name, [&](Place User) {
        if (User.What->Launches && User.In->IsSource)
          Found.insert(User.In->Path);
      });
    return;
  }

  std::vector<Place> Work;
  auto Add = [&](Place Code) {
    if (Launchers.contains(Code.What))
      addUnitsOf(Code);
    else if (Ascended.insert(Code.What).second)
      Work.push_back(Code);
  };
  Add(Start);
  // It may write a global or a field, or opt a kernel in.
  static const NameHash Kernel = hashName("__global__");
  for (NameHash Name : Start.What->Mentions)
    for (const Place &Used : Names.definitionsOf(Name))
      if (!Used.What->IsStatic && mayUse(*Start.In, Used) &&
          (Used.What->What == Entity::Variable
               ? Used.What->Owner == Start.What->Owner || !Used.What->Owner
               : binary_search(Used.What->Mentions, Kernel)))
        Add(Used);
  while (!Work.empty()) {
    Place Code = Work.back();
    Work.pop_back();
    for (NameHash Name : Code.What->Names)
      forEachUser(Code, Name, Add);
  }
}

Dependents findDependents(Repository &R, ArrayRef<const File *> Files,
                          bool AsHelpers) {
  DependentSearch Search(R);
  for (const File *F : Files)
    for (const Entity &E : F->Text.Entities) {
      Search.descend({F, &E}, *F);
      if (AsHelpers)
        Search.ascend({F, &E});
    }
  for (const File *F : Files) {
    Search.Found.erase(F->Path);
    Search.Passed.insert(F->Path);
  }
  return {{Search.Found.begin(), Search.Found.end()},
          {Search.Passed.begin(), Search.Passed.end()}};
}

} // namespace launchlint
