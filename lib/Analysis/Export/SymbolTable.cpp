//===- SymbolTable.cpp - What each definition needs from the linker -------===//

#include "AST/Program.h"
#include "AST/Syntax.h"
#include "Signatures.h"
#include "launchlint/Analysis/Interface.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace launchlint {

/// The functions and globals that \p D names, or that its vtable does.
static SmallVector<const ValueDecl *> symbolsUsedBy(const ValueDecl *D,
                                                    const Program &Prog) {
  SmallVector<const ValueDecl *> Used(Prog.info(D).Uses.getArrayRef());
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(D))
    for (const CXXMethodDecl *Method : Constructor->getParent()->methods())
      if (Method->isVirtual() && !Method->isPureVirtual())
        Used.push_back(representative(Method));
  if (const auto *F = dyn_cast<FunctionDecl>(D); F && F->getBody())
    forEachNode(F->getBody(), [&](const Stmt *S) {
      if (const auto *V = dyn_cast_or_null<VarDecl>(referentOf(S));
          V && isSharedGlobal(V))
        Used.push_back(V->getCanonicalDecl());
      // Program leaves kernels out of what a function uses.
      if (const auto *Kernel = namedBy<FunctionDecl>(S);
          Kernel && Kernel->hasAttr<CUDAGlobalAttr>())
        Used.push_back(Kernel);
    });
  return Used;
}

SymbolTable listSymbols(ParsedUnit &Unit) {
  const Program Prog(Unit);
  SignatureTable Signatures(Unit);
  SymbolTable Table;
  std::vector<const ValueDecl *> Listed;
  llvm::DenseMap<const Decl *, size_t> Indices;
  auto IndexOf = [&](const ValueDecl *D) {
    auto [It, IsNew] =
        Indices.try_emplace(D->getCanonicalDecl(), Listed.size());
    if (IsNew) {
      const auto *F = dyn_cast<FunctionDecl>(D);
      Listed.push_back(D);
      Table.Symbols.push_back(
          {Signatures.of(D),
           F ? !isExternal(F) &&
                   (!F->hasAttr<CUDAGlobalAttr>() || isDefinedKernel(F))
             : cast<VarDecl>(D)->hasDefinition() != VarDecl::DeclarationOnly});
    }
    return It->second;
  };
  for (const FunctionDecl *F : Prog.functions())
    IndexOf(F);
  for (const ValueDecl *D : Prog.declarations())
    if (isa<FunctionDecl, VarDecl>(D))
      IndexOf(D);
  for (const VarDecl *V : Prog.initializers()) {
    const size_t Index = IndexOf(V);
    Table.Symbols[Index].IsUsedAtStartup = true;
  }
  for (size_t I = 0; I < Listed.size(); ++I)
    for (const ValueDecl *Used : symbolsUsedBy(Listed[I], Prog)) {
      const size_t Index = IndexOf(Used);
      Table.Symbols[I].Uses.push_back(Index);
    }
  return Table;
}

} // namespace launchlint
