//===- NameIndex.cpp - Which files may define or use a name ---------------===//

#include "launchlint/Index/NameIndex.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static bool byPath(const IndexedFile *A, const IndexedFile *B) {
  return A->Path < B->Path;
}

NameIndex::NameIndex(std::vector<const File *> Members, IncludeGraph &Includes)
    : Files(std::move(Members)), Includes(Includes) {
  assert(is_sorted(Files, byPath) &&
         "answers must not depend on the disk's order");
  for (const File *F : Files) {
    ByPath[F->Path] = F;
    LookedUp.insert_range(F->Text.LookedUp);
    for (const Entity &E : F->Text.Entities) {
      Definitions.add(E.Names, {F, &E});
      // The members of a class are also found by its name.
      if (E.What == Entity::Function && E.Owner && F->IsSource &&
          !is_contained(E.Names, E.Owner))
        Definitions.add(E.Owner, {F, &E});
      Declarations.add(E.Declared, {F, &E});
      Mentions.add(E.Mentions, {F, &E});
      if (E.Pastes && !E.Names.empty())
        PastingMacros.insert(E.Names.front());
    }
  }
}

bool NameIndex::mayDeclare(const File &F, NameHash Name, NameHash Owner) {
  auto [It, IsNew] = Declares.try_emplace({&F, Name, Owner});
  if (!IsNew)
    return It->second;
  const FileSet &Unit = Includes.unitOf(F);
  auto IsInUnit = [&](const Place &At) { return Unit.contains(At.In); };
  if (Owner && none_of(mentionsOf(Owner), IsInUnit))
    return false;
  // The flags may lead an include to another header of the same name.
  auto MayBeIncluded = [&](const File &Header) {
    return !Header.IsSource && any_of(Includes.includersByName(Header.Path),
                                      [&](const File *Includer) {
                                        return Unit.contains(Includer);
                                      });
  };
  return It->second = any_of(Declarations.lookUp(Name), [&](const Place &At) {
           const Entity &E = *At.What;
           return (!E.Owner || E.Owner == Owner ||
                   E.What == Entity::Function) &&
                  (IsInUnit(At) || MayBeIncluded(*At.In));
         });
}

std::vector<const NameIndex::File *>
NameIndex::definersOf(const Signature &Function) const {
  std::vector<const File *> Found;
  const NameHash Owner = hashName(Function.Owner);
  for (const Place &At : definitionsOf(hashName(Function.Name)))
    if (At.In->IsSource && At.What->What != Entity::Variable &&
        !At.What->IsStatic &&
        (!Owner || At.What->Owner == Owner || At.What->What == Entity::Macro))
      Found.push_back(At.In);
  for (const Place &At : definitionsOf(Owner))
    if (At.In->IsSource && At.What->Names.empty())
      Found.push_back(At.In);
  sort(Found, byPath);
  Found.erase(unique(Found), Found.end());
  return Found;
}

std::vector<Place> NameIndex::pastersOf(StringRef Name) const {
  std::vector<Place> Found;
  for (size_t Cut = 1; Cut < Name.size() && !PastingMacros.empty(); ++Cut) {
    // An underscore between the parts may be the macro's own.
    StringRef First = Name.take_front(Cut), Second = Name.drop_front(Cut);
    for (auto [Part, Rest] : {std::pair(First, Second), {Second, First}}) {
      if (Part.size() < Rest.size() ||
          (mentionsOf(hashName(Rest)).empty() &&
           mentionsOf(hashName(Rest.trim('_'))).empty() &&
           !all_of(Rest.trim('_'), isDigit)))
        continue;
      copy_if(mentionsOf(hashName(Part)), std::back_inserter(Found),
              [&](const Place &At) {
                return At.What->Pastes ||
                       any_of(At.What->Mentions, [&](NameHash Macro) {
                         return PastingMacros.contains(Macro);
                       });
              });
    }
  }
  return Found;
}

std::vector<NameIndex::User> NameIndex::findUsers(const Signature &Name,
                                                  bool IsFunction) {
  const NameHash Own = hashName(Name.Name), Owner = hashName(Name.Owner);
  // A call of the only function of its name may have lost its header.
  const bool IsUnique = IsFunction && !Owner && definitionsOf(Own).size() == 1;
  SetVector<Lead> Leads;
  Leads.insert({Own, nullptr});
  std::map<const File *, User, decltype(&byPath)> Found(byPath);
  auto Follow = [&](const Place &At, NameHash Used) {
    const Entity &E = *At.What;
    const bool IsCode = E.What == Entity::Function || E.What == Entity::Macro;
    if (At.In->IsSource) {
      User &U = Found.try_emplace(At.In, User{At.In}).first->second;
      U.InFunction |= IsCode && !is_contained(E.Names, Used);
      U.InInitializer |= E.What == Entity::Variable && !E.Owner;
      if (!is_contained(U.Through, Used))
        U.Through.push_back(Used);
      return;
    }
    if (IsCode)
      for (NameHash Through : E.Names)
        Leads.insert({Through, At.In});
    // Only a constructor runs because a base, an alias or a field names it.
    if (IsFunction && E.Carrier &&
        (Name.isConstructor() || (E.What != Entity::Other && Used == Own &&
                                  !is_contained(E.Names, Own))))
      Leads.insert({E.Carrier, At.In});
  };

  if (IsFunction)
    for (const Place &At : pastersOf(Name.Name))
      if (mayDeclare(*At.In, Own, Owner) || At.What->What == Entity::Macro)
        Follow(At, Own);
  for (size_t I = 0; I < Leads.size(); ++I) {
    const auto [Used, Header] = Leads[I];
    for (const Place &At : mentionsOf(Used))
      if (Header ? Includes.unitOf(*At.In).contains(Header)
                 : mayDeclare(*At.In, Used, Owner) ||
                       (IsUnique && At.What->What == Entity::Function))
        Follow(At, Used);
  }
  return {make_second_range(Found).begin(), make_second_range(Found).end()};
}

std::vector<NameIndex::User> NameIndex::usersOf(const Signature &Name) {
  return findUsers(Name, /*IsFunction=*/false);
}

std::vector<NameIndex::User> NameIndex::callersOf(const Signature &Function) {
  return findUsers(Function, /*IsFunction=*/true);
}

} // namespace launchlint
