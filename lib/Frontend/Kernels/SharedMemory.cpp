//===- SharedMemory.cpp - The static shared memory of kernels -------------===//

#include "DeviceBodies.h"
#include "KernelReader.h"
#include "Recovery/Callee.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace launchlint {
namespace {

/// The functions and variables that a kernel uses, directly or not.
struct Uses {
  /// Returns false if \p Body calls something that may share and is unresolved.
  bool addAllIn(const Stmt *Body, const BodyIndex &Bodies, Sema &S) {
    SmallVector<const Stmt *, 32> Work = {Body};
    while (!Work.empty()) {
      const Stmt *Node = Work.pop_back_val();
      if (!Node)
        continue;
      Work.append(Node->child_begin(), Node->child_end());
      if (const auto *Reference = dyn_cast<DeclRefExpr>(Node)) {
        add(Reference->getDecl());
      } else if (const auto *Member = dyn_cast<MemberExpr>(Node)) {
        add(Member->getMemberDecl());
      } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(Node)) {
        add(Construct->getConstructor());
      } else if (const auto *Declarations = dyn_cast<DeclStmt>(Node)) {
        // Declarations count too, since Clang may have dropped their uses.
        for (const Decl *D : Declarations->decls())
          if (D->isReferenced() || D->isInvalidDecl())
            add(D);
      } else if (const auto *Call = dyn_cast<CallExpr>(Node)) {
        const auto *Name = dyn_cast<OverloadExpr>(Call->getCallee());
        if (!Name ||
            !Bodies.isSharedName(Name->getName().getAsIdentifierInfo()))
          continue;
        const FunctionDecl *Callee = resolveByArity(Call, S);
        if (!Callee)
          return false;
        add(Callee);
      }
    }
    return true;
  }

  void add(const Decl *D) {
    if (isa<FunctionDecl>(D) && !D->hasAttr<CUDAGlobalAttr>())
      Functions.insert(cast<FunctionDecl>(D));
    else if (const auto *V = dyn_cast<VarDecl>(D);
             V && V->hasAttr<CUDASharedAttr>() && !V->hasExternalStorage())
      Shared.insert(V);
  }

  llvm::SetVector<const FunctionDecl *> Functions;
  llvm::SetVector<const VarDecl *> Shared;
};

} // namespace

/// The bytes that \p D takes at least, whatever its unknown members are.
static CharUnits leastSizeOf(const ValueDecl *D,
                             UnreliableConstants &Constants) {
  const ASTContext &Context = D->getASTContext();
  QualType T = D->getType();
  if (D->isInvalidDecl() || T->isDependentType() || T->isIncompleteType() ||
      !T->isConstantSizeType())
    return CharUnits::Zero();
  if (!Constants.isUnreliable(D))
    return Context.getTypeSizeInChars(T);
  CharUnits Least;
  if (const RecordDecl *Record = T->getAsRecordDecl())
    for (const FieldDecl *Field : Record->fields()) {
      CharUnits Size = Field->isBitField() ? CharUnits::Zero()
                                           : leastSizeOf(Field, Constants);
      Least = Record->isUnion() ? std::max(Least, Size) : Least + Size;
    }
  return Least;
}

DeclaredShared KernelReader::staticSharedBytes(const FunctionDecl *F) {
  bool IsComplete = true;
  Uses Used;
  Used.Functions.insert(F);
  for (size_t I = 0; I < Used.Functions.size(); ++I) {
    const FunctionDecl *Next = Used.Functions[I];
    const FunctionDecl *Written = writtenDefinition(Next);
    const Tokens::Body *Text = Written ? Bodies.bodyOf(Written) : nullptr;
    if (!Text && Next == F)
      return {}; // Defined in another file.
    if (!Text || !Bodies.mayShare(*Text))
      continue;
    parseSkippedBody(Written, *Text, Code, S);
    const Stmt *Body = instantiateBody(Next, S);
    if (!Body || Bodies.hidesShared(*Text) || !Used.addAllIn(Body, Bodies, S))
      IsComplete = false;
  }

  const ASTContext &Context = S.getASTContext();
  CharUnits Bytes;
  for (const VarDecl *V : Used.Shared) {
    if (Constants.isUnreliable(V) || V->getType()->isIncompleteType() ||
        !V->getType()->isConstantSizeType())
      IsComplete = false;
    else
      Bytes = Bytes.alignTo(Context.getDeclAlign(V, /*ForAlignof=*/true));
    Bytes += leastSizeOf(V, Constants);
  }
  return {Bytes.getQuantity(), IsComplete};
}

} // namespace launchlint
