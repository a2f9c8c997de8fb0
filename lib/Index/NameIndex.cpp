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
    : Files(std::move(Members)), Includes(Includes), Definitions(Files.size()),
      Declarations(Files.size()), Mentions(Files.size()) {
  assert(is_sorted(Files, byPath) &&
         "answers must not depend on the disk's order");
  for (const File *F : Files) {
    ByPath[F->Path] = F;
    LookedUp.insert(F->Text.LookedUp.begin(), F->Text.LookedUp.end());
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

bool NameIndex::mayBeParsed(const File &F) {
  auto IsChecked = [](const File *Top) {
    return Top->IsSource || Top->Text.MayLaunch || !Top->Text.Launches.empty();
  };
  if (IsChecked(&F))
    return true;
  if (!Parsed)
    Parsed = Includes.possiblyIncludedBy(
        to_vector(make_filter_range(Files, IsChecked)));
  return Parsed->contains(&F);
}

bool NameIndex::mayDeclare(const File &F, NameHash Name, NameHash Owner) {
  auto [It, IsNew] = Declares.try_emplace({&F, Name, Owner});
  if (!IsNew)
    return It->second;
  const FileSet &Unit = Includes.unitOf(F);
  auto IsInUnit = [&](const Place &At) { return Unit.contains(At.In); };
  if (Owner && none_of(mentionsOf(Owner), IsInUnit))
    return false;
  return It->second = any_of(declarationsOf(Name), [&](const Place &At) {
           const Entity &E = *At.What;
           return (!E.Owner || E.Owner == Owner ||
                   E.What == Entity::Function) &&
                  Includes.mayInclude(Unit, *At.In, /*OrLack=*/true);
         });
}

std::vector<const NameIndex::File *>
NameIndex::definersOf(const Signature &Function) const {
  std::vector<const File *> Found;
  const NameHash Owner = hashName(Function.Owner);
  for (const Place &At : definitionsOf(hashName(Function.Name)))
    if (At.In->IsSource && At.What->What != Entity::Variable &&
        !At.What->IsStatic &&
        (!Owner || At.What->Owner == Owner ||
         (At.What->What == Entity::Macro && !At.What->Owner)))
      Found.push_back(At.In);
  for (const Place &At : definitionsOf(Owner))
    if (At.In->IsSource && At.What->Names.empty())
      Found.push_back(At.In);
  sort(Found, byPath);
  Found.erase(unique(Found), Found.end());
  return Found;
}

bool NameIndex::defineOtherInstances(const File &A, const File &B,
                                     NameHash Name) const {
  // A template is exported only where it is instantiated explicitly.
  auto InstancesIn = [&](const File &F) {
    SmallVector<ArrayRef<NameHash>> Found;
    for (const Entity &E : F.Text.Entities)
      if (is_contained(E.Names, Name) && !E.IsTemplate)
        Found.push_back(E.Arguments);
    return Found;
  };
  auto HasAll = [](ArrayRef<NameHash> Whole, ArrayRef<NameHash> Part) {
    return std::includes(Whole.begin(), Whole.end(), Part.begin(), Part.end());
  };
  const auto Ours = InstancesIn(A), Theirs = InstancesIn(B);
  return !Ours.empty() && !Theirs.empty() &&
         all_of(Ours, [&](ArrayRef<NameHash> One) {
           return none_of(Theirs, [&](ArrayRef<NameHash> Other) {
             return HasAll(One, Other) || HasAll(Other, One);
           });
         });
}

bool NameIndex::mayExpand(const FileSet &Unit, StringRef Macro) const {
  if (any_of(Unit, [&](const File *F) { return find(F->Path) != F; }))
    return true;
  const NameHash Whole = hashName(Macro);
  auto IsToken = [&](StringRef Part) {
    return isDigit(Part.front()) ||
           any_of(mentionsOf(hashName(Part)), [&](const Place &At) {
             return Unit.contains(At.In) && (At.What->What != Entity::Macro ||
                                             At.What->Names.front() != Whole);
           });
  };
  // Whether tokens of the unit can make up the start of that length.
  std::vector<bool> CanSpell(Macro.size() + 1);
  CanSpell[0] = true;
  for (size_t Begin = 0; Begin < Macro.size(); ++Begin)
    for (size_t End = Begin + 1; CanSpell[Begin] && End <= Macro.size(); ++End)
      CanSpell[End] = CanSpell[End] || IsToken(Macro.slice(Begin, End));
  return CanSpell.back();
}

ArrayRef<Place> NameIndex::pastingMentionsOf(StringRef Part) const {
  ArrayRef<Place> All = mentionsOf(hashName(Part));
  if (All.empty())
    return {};
  auto [It, IsNew] = PastingMentions.try_emplace(hashName(Part));
  if (IsNew)
    copy_if(All, std::back_inserter(It->second), [&](const Place &At) {
      return At.What->Pastes || any_of(At.What->Mentions, [&](NameHash Macro) {
               return PastingMacros.contains(Macro);
             });
    });
  return It->second;
}

bool NameIndex::leavesLaunchesUnused(const FileSet &Unit,
                                     ArrayRef<NameHash> InFlags) const {
  SetVector<const Entity *> Leading;
  for (const File *F : Unit) {
    if (find(F->Path) != F || F->Text.MayLaunchUnseen ||
        F->Text.HasComputedInclude || !F->Text.Problem.empty())
      return false;
    const size_t Before = Leading.size();
    for (const Entity &E : F->Text.Entities)
      if (E.Launches)
        Leading.insert(&E);
    if (!F->Text.Launches.empty() && (F->IsSource || Leading.size() == Before))
      return false;
  }
  for (size_t I = 0; I < Leading.size(); ++I) {
    const Entity &E = *Leading[I];
    auto MayRunUnnamed = [&](NameHash Name) {
      return is_contained(InFlags, Name) ||
             any_of(ArrayRef<StringRef>{"operator", "begin", "end", "get"},
                    [&](StringRef Word) { return hashName(Word) == Name; });
    };
    if (E.Names.empty() || any_of(E.Names, MayRunUnnamed) ||
        (E.What != Entity::Macro && !E.IsTemplate))
      return false;
    // However many parts a pasted name has, the first is its beginning.
    std::vector<Place> Users;
    for (size_t Cut = 1; Cut < E.Spelling.size(); ++Cut)
      append_range(Users, pastingMentionsOf(E.Spelling.substr(0, Cut)));
    for (NameHash Name : E.Names)
      append_range(Users, mentionsOf(Name));
    for (const Place &User : Users)
      if (Unit.contains(User.In)) {
        if (User.In->IsSource)
          return false;
        Leading.insert(User.What);
      }
  }
  return true;
}

std::vector<Place> NameIndex::pastersOf(StringRef Name) const {
  std::vector<Place> Found;
  for (size_t Cut = 1; Cut < Name.size() && !PastingMacros.empty(); ++Cut) {
    // An underscore between the parts may be the macro's own.
    StringRef First = Name.take_front(Cut), Second = Name.drop_front(Cut);
    for (auto [Part, Rest] : {std::pair(First, Second), {Second, First}}) {
      if (Part.size() < Rest.size())
        continue;
      ArrayRef<Place> Pasting = pastingMentionsOf(Part);
      if (!Pasting.empty() && (!mentionsOf(hashName(Rest)).empty() ||
                               !mentionsOf(hashName(Rest.trim('_'))).empty() ||
                               all_of(Rest.trim('_'), isDigit)))
        append_range(Found, Pasting);
    }
  }
  return Found;
}

bool NameIndex::isField(const Signature &Variable) const {
  static const NameHash Static = hashName("static");
  const NameHash Owner = hashName(Variable.Owner);
  return Owner &&
         any_of(definitionsOf(hashName(Variable.Name)), [&](const Place &At) {
           return At.What->Owner == Owner &&
                  !binary_search(At.What->Mentions, Static);
         });
}

std::vector<NameIndex::User> NameIndex::findUsers(const Signature &Name,
                                                  bool IsFunction) {
  const NameHash Own = hashName(Name.Name), Owner = hashName(Name.Owner);
  // A call of the only function of its name may have lost its header.
  const bool IsUnique = IsFunction && !Owner && definitionsOf(Own).size() == 1;
  // Constructors, destructors and operators are called without their names.
  const bool IsCalledByName =
      IsFunction && !Name.isConstructor() && Name.Name != "operator";
  // What a header's function stores in a field is summarised with its class.
  const bool IsField = !IsFunction && isField(Name);
  // A name that leads to what is sought; the header that one must include for
  // that, or null for the name itself; and User::MayUse of the way there.
  SetVector<std::tuple<NameHash, const File *, unsigned>> Leads;
  Leads.insert({Own, nullptr, true});
  std::map<const File *, User, decltype(&byPath)> Found(byPath);
  auto Follow = [&](const Place &At, NameHash Used, bool MayUse) {
    const Entity &E = *At.What;
    const bool IsCode = E.What == Entity::Function || E.What == Entity::Macro;
    if (At.In->IsSource) {
      User &U = Found.try_emplace(At.In, User{At.In}).first->second;
      U.InFunction |= IsCode && !is_contained(E.Names, Used);
      U.MayUse |= MayUse;
      U.InInitializer |= E.What == Entity::Variable && !E.Owner;
      if (!is_contained(U.Through, Used))
        U.Through.push_back(Used);
      return;
    }
    if (IsCode)
      for (NameHash Through : E.Names)
        Leads.insert(
            {Through, At.In, MayUse && (!IsField || E.What == Entity::Macro)});
    // Only a constructor runs because a base, an alias or a field names it.
    if (IsFunction && E.Carrier &&
        (Name.isConstructor() || (E.What != Entity::Other && Used == Own &&
                                  !is_contained(E.Names, Own))))
      Leads.insert({E.Carrier, At.In, MayUse});
  };

  if (IsFunction)
    for (const Place &At : pastersOf(Name.Name))
      if (mayDeclare(*At.In, Own, Owner) || At.What->What == Entity::Macro)
        Follow(At, Own, /*MayUse=*/true);
  for (size_t I = 0; I < Leads.size(); ++I) {
    const auto [Used, Header, MayUse] = Leads[I];
    for (const Place &At : mentionsOf(Used))
      if (mayBeParsed(*At.In) &&
          (Header ? Includes.unitOf(*At.In).contains(Header)
                  : mayDeclare(*At.In, Used, Owner) ||
                        (IsUnique && At.What->What == Entity::Function)))
        Follow(At, Used,
               MayUse &&
                   (Header || !IsCalledByName || At.What->OnlyDefines != Own));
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
