//===- BodyIndex.cpp - Which function bodies matter -----------------------===//

#include "BodyIndex.h"
#include "Recovery/Launches.h"
#include "clang/AST/Decl.h"

using namespace clang;

namespace launchlint {

BodyIndex::BodyIndex(const Tokens &Code, const Directives &Preprocessed)
    : Code(Code), Preprocessed(Preprocessed) {
  Launching.resize(Code.bodies().size());
  Sharing.resize(Code.bodies().size());
  for (const Tokens::Body &B : Code.bodies()) {
    auto Mention = [&](const IdentifierInfo *Name) {
      auto &List = Users[Name];
      if (List.empty() || List.back() != index(B))
        List.push_back(index(B));
    };
    for (size_t I = B.Open; I < B.Close; ++I)
      if (Code.name(I))
        Mention(Code.name(I));
    for (const IdentifierInfo *Name : hiddenNames(B)) {
      Mention(Name);
      if (Name->isStr("__shared__"))
        SharedNames.insert(Name);
    }
  }
  for (size_t I : findLaunches(Code))
    if (Code.isInBody(I)) {
      Launching.set(index(*Code.bodyFrom(I)));
      DeviceLaunches |= Code.runsOnDevice(*Code.bodyFrom(I));
    }
  findShared();
  spreadShared();
}

Directives::Names BodyIndex::hiddenNames(const Tokens::Body &B) const {
  Directives::Names Names;
  for (const Directives::DeviceRegion *Region : Preprocessed.deviceRegions(
           {Code[B.Open].getLocation(), Code[B.Close].getLocation()}))
    llvm::append_range(Names, Region->Mentions);
  return Names;
}

bool BodyIndex::hidesShared(const Tokens::Body &B) const {
  return llvm::any_of(hiddenNames(B), [&](const IdentifierInfo *Name) {
    return isSharedName(Name) && Name != B.Name;
  });
}

void BodyIndex::findShared() {
  for (size_t I = 0; I < Code.size(); ++I) {
    if (!Code.isAttribute(I, "shared"))
      continue;
    size_t Begin = I;
    while (!Code.startsStatement(Begin))
      --Begin;
    size_t End = I;
    while (!Code[End].isOneOf(tok::semi, tok::eof))
      End = Code.after(End);
    if (llvm::any_of(Code.all().slice(Begin, End - Begin),
                     [](const Token &T) { return T.is(tok::kw_extern); }))
      continue;
    if (Code.isInBody(I)) {
      Sharing.set(index(*Code.bodyFrom(I)));
      continue;
    }
    for (size_t J = I; J < End; J = Code.after(J))
      if (Code.name(J) &&
          Code[J + 1].isOneOf(tok::l_square, tok::comma, tok::semi))
        SharedNames.insert(Code.name(J));
  }
}

void BodyIndex::spreadShared() {
  SmallVector<const IdentifierInfo *> Work(SharedNames.begin(),
                                           SharedNames.end());
  auto Add = [&](unsigned Index) {
    Sharing.set(Index);
    const IdentifierInfo *Name = Code.bodies()[Index].Name;
    if (!Name)
      OperatorShares = true;
    else if (SharedNames.insert(Name).second)
      Work.push_back(Name);
  };
  for (unsigned Index : Sharing.set_bits())
    Add(Index);
  while (!Work.empty()) {
    auto It = Users.find(Work.pop_back_val());
    if (It != Users.end())
      llvm::for_each(It->second, Add);
  }
}

const Tokens::Body *BodyIndex::bodyOf(const FunctionDecl *F) const {
  std::optional<size_t> I = Code.find(F->getLocation());
  const Tokens::Body *B = I ? Code.bodyFrom(*I) : nullptr;
  return B && B->Begin <= *I ? B : nullptr;
}

} // namespace launchlint
