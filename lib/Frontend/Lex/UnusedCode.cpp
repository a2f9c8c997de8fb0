//===- UnusedCode.cpp - What a unit includes and never names --------------===//

#include "UnusedCode.h"
#include "Declarations.h"
#include "DeclaredNames.h"
#include "launchlint/Frontend/Scan.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace launchlint {
namespace {

class UseFinder {
public:
  UseFinder(const Tokens &Code, const SourceManager &SM);

  void useRoots(const DeclaredNames &Names);
  void useWritersOfGlobals();
  void useLaunchers();
  /// Uses all that the used code names, and returns the rest.
  llvm::BitVector finish();

private:
  using Name = const IdentifierInfo *;
  struct NameInfo {
    SmallVector<unsigned, 1> Declarations;
    unsigned LastMention = 0; ///< The first token is no name.
    bool IsClass = false, IsType = false, IsUsed = false;
  };

  bool isInSystemHeader(const Declaration &D) const {
    return SM.isInSystemHeader(Code[D.Begin].getLocation());
  }
  const Declaration &declarationAt(size_t Token) const {
    return *llvm::partition_point(
        All, [&](const Declaration &D) { return D.End <= Token; });
  }
  bool isRoot(const Declaration &D, const DeclaredNames &Names);
  bool describesKernel(const Declaration &D) const;
  void use(const Declaration &D);
  void use(Name N);

  const Tokens &Code;
  const SourceManager &SM;
  const std::vector<Declaration> All;
  llvm::DenseMap<Name, NameInfo> Infos;
  /// Chains the mentions of each name in the user's code.
  std::vector<unsigned> EarlierMention;
  llvm::BitVector Unused;
  SmallVector<const Declaration *> NewlyUsed;
};

} // namespace

UseFinder::UseFinder(const Tokens &Code, const SourceManager &SM)
    : Code(Code), SM(SM), All(splitDeclarations(Code)),
      EarlierMention(Code.size()), Unused(Code.size()) {
  for (const auto &[Index, D] : llvm::enumerate(All)) {
    Unused.set(D.Begin, D.End);
    if (D.Name) {
      NameInfo &Info = Infos[D.Name];
      Info.Declarations.push_back(Index);
      Info.IsClass |= D.What == Declaration::Class;
      Info.IsType |= D.What != Declaration::Passive;
    }
    if (!isInSystemHeader(D))
      for (size_t I = D.Begin; I < D.End; ++I)
        if (Name N = Code.name(I))
          EarlierMention[I] = std::exchange(Infos[N].LastMention, I);
  }
}

void UseFinder::use(const Declaration &D) {
  if (!Unused[D.Begin])
    return;
  Unused.reset(D.Begin, D.End);
  NewlyUsed.push_back(&D);
}

void UseFinder::use(Name N) {
  if (auto It = Infos.find(N);
      It != Infos.end() && !std::exchange(It->second.IsUsed, true))
    for (unsigned Index : It->second.Declarations)
      use(All[Index]);
}

bool UseFinder::isRoot(const Declaration &D, const DeclaredNames &Names) {
  const bool IsSpecialization = D.What == Declaration::Specialization;
  if (D.What == Declaration::Other ||
      SM.isInMainFile(SM.getExpansionLoc(Code[D.Begin].getLocation())) ||
      ((IsSpecialization || D.What == Declaration::Member) &&
       !Infos[D.Name].IsClass))
    return true;
  // The prelude may name what a header goes on to define or specialize.
  if ((IsSpecialization || isInSystemHeader(D)) &&
      Names.isKnownToPrelude(D.Name))
    return true;
  // The language itself calls these.
  return D.Name->isStr("begin") || D.Name->isStr("end") || D.Name->isStr("get");
}

void UseFinder::useRoots(const DeclaredNames &Names) {
  for (const Declaration &D : All)
    if (isRoot(D, Names))
      use(D);
  // What could not be split is parsed.
  for (size_t I = All.empty() ? 0 : All.back().End; I < Code.size(); ++I)
    use(Code.name(I));
}

void UseFinder::useWritersOfGlobals() {
  llvm::SmallPtrSet<Name, 16> Seen;
  for (const Declaration &D : All)
    if (!isInSystemHeader(D))
      for (Name Global : variablesOf(D, Code))
        if (Seen.insert(Global).second)
          for (size_t I = Infos[Global].LastMention; I; I = EarlierMention[I])
            if (Code.isInBody(I))
              use(declarationAt(I));
}

/// The prelude spells launch bounds and the like as annotations.
bool UseFinder::describesKernel(const Declaration &D) const {
  for (size_t I = D.Begin; I < D.End && Code[I].isNot(tok::l_brace); ++I)
    if (Code.isAttribute(I, "annotate"))
      return true;
  return false;
}

void UseFinder::useLaunchers() {
  SmallVector<size_t> Launching; // Tokens.
  llvm::SmallPtrSet<Name, 16> Seen;
  auto AddMentions = [&](Name N, const NameInfo &Info) {
    if (Seen.insert(N).second)
      for (size_t I = Info.LastMention; I; I = EarlierMention[I])
        // To declare a function is not to use it.
        if (Info.IsType || Code.isInBody(I))
          Launching.push_back(I);
  };
  for (const Declaration &D : All) {
    // A kernel that a launch does not name may be any that has attributes.
    if (describesKernel(D))
      use(D);
    for (size_t I = D.Begin; I < D.End; ++I)
      if (Code[I].is(tok::lesslessless))
        Launching.push_back(I);
      // What names a kernel may hand it to a launcher out of sight.
      else if (D.Name && Code.isAttribute(I, "global"))
        AddMentions(D.Name, Infos[D.Name]);
  }
  for (const auto &[N, Info] : Infos)
    if (isLaunchFunction(N->getName().split('_').first) ||
        setsKernelAttribute(N->getName()) ||
        (Info.Declarations.empty() && mayNameLauncher(N->getName())))
      AddMentions(N, Info);

  while (!Launching.empty()) {
    const size_t Token = Launching.pop_back_val();
    const Declaration &D = declarationAt(Token);
    use(D);
    // An operator has no name, and is found through that of its class.
    const Tokens::Body *Body = Code.bodyFrom(Token);
    if (Name Holder =
            Body && Body->Begin <= Token && Body->Name ? Body->Name : D.Name)
      AddMentions(Holder, Infos[Holder]);
  }
}

llvm::BitVector UseFinder::finish() {
  while (!NewlyUsed.empty()) {
    const Declaration &D = *NewlyUsed.pop_back_val();
    for (size_t I = D.Begin; I < D.End; ++I)
      if (Code.name(I) && !Code[I - 1].isOneOf(tok::period, tok::arrow))
        use(Code.name(I));
  }
  return std::move(Unused);
}

llvm::BitVector findUnusedCode(const Tokens &Code, const DeclaredNames &Names,
                               const SourceManager &SM, bool WantsAllLaunches) {
  UseFinder Finder(Code, SM);
  Finder.useRoots(Names);
  Finder.useWritersOfGlobals();
  if (WantsAllLaunches)
    Finder.useLaunchers();
  return Finder.finish();
}

} // namespace launchlint
