//===- Callable.cpp - The arguments that a function takes -----------------===//

#include "AST/Program.h"
#include "AST/Syntax.h"
#include "ParameterUses.h"
#include "Signatures.h"
#include "launchlint/Analysis/Interface.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Policy/Conventions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/QualTypeNames.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace launchlint {

/// How many records and pointers within each other are looked into.
static constexpr unsigned MaxSlotDepth = 4;

/// Declares \p Name, which may be empty, as the user's real headers would let
/// one.
static std::string spellType(QualType T, StringRef Name,
                             const ASTContext &Context) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  T.print(OS, spellingPolicy(Context), Name);
  return hidePlaceholders(std::move(Text));
}

static Slot slotFor(QualType T, StringRef Name, ParsedUnit &Unit,
                    unsigned Depth);

static void addFields(const CXXRecordDecl *Class, ParsedUnit &Unit,
                      unsigned Depth, Slot &Into) {
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (const CXXRecordDecl *Inherited = Base.getType()->getAsCXXRecordDecl();
        Inherited && Base.getAccessSpecifier() == AS_public)
      addFields(Inherited, Unit, Depth, Into);
  for (const FieldDecl *Field : Class->fields())
    if (Field->getAccess() == AS_public && !Field->isInvalidDecl() &&
        !Field->getName().empty() && !Field->getType()->isReferenceType())
      Into.Parts
          .emplace_back(
              slotFor(Field->getType(), Field->getName(), Unit, Depth + 1))
          .IsConstant = Field->getType().isConstQualified();
}

static void describeClass(const CXXRecordDecl *Class, ParsedUnit &Unit,
                          unsigned Depth, Slot &Into) {
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class);
  if (Instance && Class->isInStdNamespace() && Class->getName() == "vector") {
    Into.What = Slot::Sequence;
    Into.Parts = {slotFor(Instance->getTemplateArgs()[0].getAsType(), "", Unit,
                          Depth + 1)};
    return;
  }
  Class = Class->getDefinition();
  if (!Class || Class->isAbstract())
    return;
  auto NeedsNoArgument = [](const CXXConstructorDecl *C) {
    return C->isDefaultConstructor() && !C->isDeleted() &&
           C->getAccess() == AS_public;
  };
  if (!Class->isAggregate() && !Class->needsImplicitDefaultConstructor() &&
      none_of(Class->ctors(), NeedsNoArgument))
    return;
  Into.What = Slot::Record;
  // Our stand-in for a library's class need not have its real fields.
  Into.KeepsDefaults =
      Class->hasUserProvidedDefaultConstructor() || isInSystemHeader(Class);
  if (!Class->isUnion())
    addFields(Class, Unit, Depth, Into);
}

static Slot slotFor(QualType T, StringRef Name, ParsedUnit &Unit,
                    unsigned Depth) {
  const ASTContext &Context = Unit.context();
  Slot S;
  S.Name = Name;
  S.IsMovedFrom = T->isRValueReferenceType();
  const bool IsConstant = Context.getBaseElementType(T).isConstQualified();
  T = T.getNonReferenceType().getUnqualifiedType();
  // The type of an instantiation may be spelled with the template's parameters.
  const QualType Spelled = TypeName::getFullyQualifiedType(
      T->isInstantiationDependentType() ||
              Unit.isPlaceholder(withoutPointers(T))
          ? T
          : T.getCanonicalType(),
      Context);
  S.Type = spellType(Spelled, "", Context);
  S.Declaration = spellType(Spelled, Name, Context);

  const StringRef Outermost = StringRef(S.Type).split('<').first;
  if (Depth > MaxSlotDepth || T->isDependentType())
    return S;
  if (Outermost.ends_with_insensitive("optional")) {
    S.What = Slot::Optional;
  } else if (namesTorchTensor(Outermost) ||
             (Unit.isPlaceholder(T) && Outermost == "Tensor")) {
    S.What = Outermost.ends_with("Tensor") ? Slot::Tensor : Slot::Unknown;
  } else if (T->isBooleanType()) {
    S.What = Slot::Flag;
  } else if (const EnumDecl *Enum =
                 dyn_cast_or_null<EnumDecl>(T->getAsTagDecl())) {
    S.What = Slot::Enum;
    if (!Enum->enumerators().empty())
      S.Count = Enum->enumerator_begin()->getInitVal().getExtValue();
  } else if (T->isArithmeticType()) {
    S.What = T->isIntegerType() ? Slot::Integer : Slot::Real;
  } else if (T->isPointerType() &&
             isGlobalClass(T->getPointeeType(), "CUstream_st")) {
    S.What = Slot::Stream;
    S.Declaration = ("cudaStream_t " + Name).str();
  } else if (T->isPointerType()) {
    // A pointer to a type with no definition is a library's handle.
    const QualType To = T->getPointeeType();
    const CXXRecordDecl *Class = To->getAsCXXRecordDecl();
    if (To->isFunctionType() || (Class && !Class->hasDefinition() &&
                                 !isa<ClassTemplateSpecializationDecl>(Class)))
      return S;
    S.What = Slot::Pointer;
    S.Parts = {slotFor(To, "", Unit, Depth + 1)};
  } else if (const auto *Array = Context.getAsConstantArrayType(T)) {
    S.What = Slot::Array;
    S.Count = Array->getZExtSize();
    S.Parts = {slotFor(Array->getElementType(), "", Unit, Depth + 1)};
    S.Parts[0].IsConstant = IsConstant;
  } else if (const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
             Class && !isUnknownClass(T, Unit)) {
    describeClass(Class, Unit, Depth, S);
  }
  return S;
}

/// Adds the user's functions that make and destroy a \p T.
static void addSpecialMembers(QualType T, SignatureTable &Signatures,
                              std::vector<Signature> &Into) {
  const CXXRecordDecl *Class =
      T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || isInSystemHeader(Class))
    return;
  for (const CXXMethodDecl *Method : Class->methods())
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method);
        Method->isUserProvided() &&
        (Constructor ? Constructor->isDefaultConstructor() ||
                           Constructor->isCopyConstructor()
                     : isa<CXXDestructorDecl>(Method)))
      Into.push_back(Signatures.of(Method));
  for (const CXXBaseSpecifier &Base : Class->bases())
    addSpecialMembers(Base.getType(), Signatures, Into);
  for (const FieldDecl *Field : Class->fields())
    addSpecialMembers(Field->getType(), Signatures, Into);
}

static std::string obstacleTo(const FunctionDecl *F) {
  if (F->isDependentContext())
    return "nothing instantiates it";
  if (F->hasAttr<CUDAGlobalAttr>())
    return "it is a kernel";
  if (!F->getIdentifier())
    return "it is a constructor, an operator or a lambda";
  if (F->getAccess() == AS_private || F->getAccess() == AS_protected)
    return "it is not public";
  return "";
}

std::optional<Callable> describeCallable(ParsedUnit &Unit,
                                         const EntryPoint &Start) {
  const Program Prog(Unit);
  const auto *Found = find_if(Prog.functions(), [&](const FunctionDecl *F) {
    return Unit.locate(F->getLocation()) == Start.Where &&
           entryPointOf(F, Unit).QualifiedName == Start.QualifiedName;
  });
  if (Found == Prog.functions().end())
    return std::nullopt;
  const FunctionDecl *F = *Found;
  Callable Result;
  SignatureTable Signatures(Unit);
  Result.Of = Signatures.of(F);
  Result.Obstacle = obstacleTo(F);
  const TagDecl *Returned = F->getReturnType()->getAsTagDecl();
  Result.ReturnsCudaError = nameOf(Returned) == "cudaError";
  Result.IsMain = F->isMain();
  Result.UnitHasMain = Prog.hasMain();
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F);
      Method && Method->isInstance()) {
    const QualType Class = Method->getThisType()->getPointeeType();
    Result.Object = slotFor(Class, "object", Unit, 0);
    addSpecialMembers(Class, Signatures, Result.AlsoCalled);
  }
  for (const auto &[Index, P] : llvm::enumerate(F->parameters())) {
    // The parameters of a pack have one name.
    const bool IsTaken =
        llvm::any_of(Result.Parameters, [&, P = P](const Slot &Earlier) {
          return Earlier.Name == P->getName();
        });
    const std::string Name = P->getName().empty() || IsTaken
                                 ? "argument" + llvm::utostr(Index + 1)
                                 : P->getName().str();
    Slot &S =
        Result.Parameters.emplace_back(slotFor(P->getType(), Name, Unit, 0));
    S.IsUsed = !P->getName().empty();
    // Clang gives a parameter whose type it cannot read the type `int`.
    if (P->isInvalidDecl())
      S.What = Slot::Unknown;
    addUses(Unit, F, Index, S.Use);
    addSpecialMembers(withoutPointers(P->getType()), Signatures,
                      Result.AlsoCalled);
  }
  return Result;
}

} // namespace launchlint
