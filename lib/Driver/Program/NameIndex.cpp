//===- NameIndex.cpp - Which files may define or use a name ---------------===//

#include "NameIndex.h"
#include "Cache/FileMemo.h"
#include "Project/Walk.h"
#include "launchlint/Frontend/HeaderFinder.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

/// A larger file is data, and is too large to parse as well.
static constexpr size_t MaxFileBytes = 16 << 20;

static Outline outlineUnlessData(StringRef Text) {
  return Text.size() <= MaxFileBytes ? outlineOf(Text) : Outline();
}

void NameIndex::read(const std::map<std::string, std::string> &Unsaved,
                     const DiskCache *Cache) {
  FileMemo<Outline> Stored(Cache, "outlines", Root);
  std::vector<std::pair<File *, Outline *>> Saved;

  std::vector<std::string> Paths = P.sourcesUnder(Root).Files;
  for (const std::string &Path : make_first_range(Unsaved))
    if (isUnder(Path, Root) && kindOf(Path) != FileKind::Other)
      Paths.push_back(Path);
  sort(Paths);
  Paths.erase(unique(Paths), Paths.end());
  for (std::string &Path : Paths) {
    bool IsSource = kindOf(Path) != FileKind::Header;
    if (IsSource &&
        expectedToOptional(P.isExcluded(Path, /*IsDirectory=*/false))
            .value_or(true))
      continue;
    File &F = Files.emplace_back(File{std::move(Path), IsSource, false, {}});
    if (auto It = Unsaved.find(F.Path); It != Unsaved.end())
      F.Text = outlineOf(It->second);
    else if (Expected<Outline &> Text = Stored.get(F.Path, outlineUnlessData))
      Saved.emplace_back(&F, &*Text);
    else
      consumeError(Text.takeError());
  }
  Stored.save();
  for (auto [F, Text] : Saved)
    F->Text = std::move(*Text);
}

NameIndex::NameIndex(Project &P, StringRef Root,
                     const std::map<std::string, std::string> &Unsaved,
                     const DiskCache *Cache)
    : P(P), Root(Root) {
  read(Unsaved, Cache);
  const NameHash Main = hashName("main");
  for (File &F : Files) {
    ByPath[F.Path] = &F;
    LookedUp.insert(F.Text.LookedUp.begin(), F.Text.LookedUp.end());
    for (const Entity &E : F.Text.Entities) {
      Definitions.add(E.Names, {&F, &E});
      // The members of a class are also found by its name.
      if (E.What == Entity::Function && E.Owner && F.IsSource &&
          !is_contained(E.Names, E.Owner))
        Definitions.add(E.Owner, {&F, &E});
      Declarations.add(E.Declared, {&F, &E});
      Mentions.add(E.Mentions, {&F, &E});
      if (E.Pastes && !E.Names.empty())
        PastingMacros.insert(E.Names.front());
      F.HasMain |= F.IsSource && E.What == Entity::Function && !E.Owner &&
                   is_contained(E.Names, Main);
    }
  }
}

ArrayRef<const NameIndex::File *> NameIndex::includesOf(const File &F) {
  auto [It, IsNew] = Includes.try_emplace(&F);
  if (!IsNew)
    return It->second;
  StringRef From = sys::path::parent_path(F.Path);
  for (StringRef Spelling : F.Text.Includes) {
    SmallString<256> Near(joinPath(From, Spelling));
    sys::path::remove_dots(Near, /*remove_dot_dot=*/true);
    const File *Included = find(Near);
    if (!Included)
      Included = find(P.headersUnder(Root).find(Spelling, From));
    if (Included)
      It->second.push_back(Included);
  }
  return It->second;
}

const SetVector<const NameIndex::File *> &NameIndex::unitOf(const File &Top) {
  SetVector<const File *> &Unit = Units[&Top];
  if (Unit.insert(&Top))
    for (size_t I = 0; I < Unit.size(); ++I)
      Unit.set_union(includesOf(*Unit[I]));
  return Unit;
}

bool NameIndex::mayDeclare(const File &F, NameHash Name, NameHash Owner) {
  auto [It, IsNew] = Declares.try_emplace({&F, Name, Owner});
  if (!IsNew)
    return It->second;
  const SetVector<const File *> &Unit = unitOf(F);
  auto IsInUnit = [&](const Place &At) { return Unit.contains(At.In); };
  if (Owner && none_of(mentionsOf(Owner), IsInUnit))
    return false;
  // The flags may lead an include to another header of the same name.
  auto MayBeIncluded = [&](const File &Header) {
    StringRef Name = sys::path::filename(Header.Path);
    return !Header.IsSource && any_of(Unit, [&](const File *Includer) {
      return any_of(Includer->Text.Includes, [&](StringRef Spelling) {
        return sys::path::filename(Spelling) == Name;
      });
    });
  };
  return It->second = any_of(Declarations.lookUp(Name), [&](const Place &At) {
           const Entity &E = *At.What;
           return (!E.Owner || E.Owner == Owner ||
                   E.What == Entity::Function) &&
                  (IsInUnit(At) || MayBeIncluded(*At.In));
         });
}

static bool byPath(const NameIndex::File *A, const NameIndex::File *B) {
  return A->Path < B->Path;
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

std::vector<NameIndex::Place> NameIndex::pastersOf(StringRef Name) const {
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
      if (Header ? unitOf(*At.In).contains(Header)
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
