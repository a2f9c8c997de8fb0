//===- Classes.cpp - Questions about classes ------------------------------===//

#include "Classes.h"
#include "Syntax.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

const CXXRecordDecl *classOf(QualType T) {
  const CXXRecordDecl *Class =
      T.isNull() ? nullptr
                 : T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return Class ? Class->getDefinition() : nullptr;
}

static SmallVector<QualType> typesIn(ArrayRef<TemplateArgument> Arguments) {
  SmallVector<QualType> Types;
  for (const TemplateArgument &Argument : Arguments)
    if (Argument.getKind() == TemplateArgument::Type)
      Types.push_back(Argument.getAsType());
    else if (Argument.getKind() == TemplateArgument::Pack)
      Types.append(typesIn(Argument.pack_elements()));
  return Types;
}

static ArrayRef<TemplateArgument> argumentsOf(const DeclContext *Class) {
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class);
  return Instance ? Instance->getTemplateArgs().asArray()
                  : ArrayRef<TemplateArgument>();
}

using ClassSet = SmallSetVector<const CXXRecordDecl *, 8>;

/// Adds the classes that those in \p Classes hold by value. A library's
/// template is taken to hold its arguments.
static void addParts(ClassSet &Classes) {
  auto Add = [&](QualType T) {
    if (const CXXRecordDecl *Class = classOf(T))
      Classes.insert(Class);
  };
  for (unsigned I = 0; I < Classes.size(); ++I) {
    const CXXRecordDecl *Class = Classes[I];
    if (isInSystemHeader(Class)) {
      for_each(typesIn(argumentsOf(Class)), Add);
      continue;
    }
    for (const CXXBaseSpecifier &Base : Class->bases())
      Add(Base.getType());
    for (const FieldDecl *Field : Class->fields())
      Add(Field->getType());
  }
}

/// Those that the user wrote. A template stands for itself by its pattern.
static MethodList methodsOf(ArrayRef<const CXXRecordDecl *> Classes,
                            function_ref<bool(const CXXMethodDecl *)> Wanted) {
  MethodList Found;
  for (const CXXRecordDecl *Class : Classes) {
    if (!Class || isInSystemHeader(Class) || Class->isLambda())
      continue;
    for (const Decl *D : Class->decls())
      if (const auto *Method =
              dyn_cast_or_null<CXXMethodDecl>(D->getAsFunction());
          Method && Method->isUserProvided() && Wanted(Method))
        Found.push_back(Method);
  }
  return Found;
}

static MethodList
methodsWithin(const CXXRecordDecl *Class,
              function_ref<bool(const CXXMethodDecl *)> Wanted) {
  ClassSet Classes;
  if (Class)
    Classes.insert(Class);
  addParts(Classes);
  return methodsOf(Classes.getArrayRef(), Wanted);
}

/// Whether the library's \p F makes objects from arguments of the caller's.
static bool constructs(const FunctionDecl *F) {
  StringRef Name = nameOf(F);
  return Name.contains("emplace") || Name.contains("construct") ||
         Name.starts_with("make_") || Name.starts_with("uninitialized_") ||
         Name == "allocate_shared" || Name == "resize" ||
         F->getOverloadedOperator() == OO_Subscript ||
         (isa<CXXConstructorDecl>(F) && !F->param_empty());
}

const CXXMethodDecl *arrowOf(QualType T) {
  const CXXRecordDecl *Class = T.isNull() ? nullptr : T->getAsCXXRecordDecl();
  return Class && Class->hasDefinition()
             ? Class
                   ->lookup(Class->getASTContext()
                                .DeclarationNames.getCXXOperatorName(OO_Arrow))
                   .find_first<CXXMethodDecl>()
             : nullptr;
}

bool makesOwnedObject(const FunctionDecl *F) {
  return F->isInStdNamespace() &&
         is_contained({"make_unique", "make_shared"}, nameOf(F));
}

MethodList membersCalledBy(const FunctionDecl *F) {
  ClassSet Classes;
  auto Add = [&](QualType T) {
    if (const CXXRecordDecl *Class = classOf(T.getNonReferenceType()))
      Classes.insert(Class);
  };
  if (const TemplateArgumentList *Arguments =
          F->getTemplateSpecializationArgs())
    for_each(typesIn(Arguments->asArray()), Add);
  // What only reads a container, or hands out a part of it, calls nothing.
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  bool OnlyReads =
      Method && !constructs(F) && !isa<CXXDestructorDecl>(F) &&
      (Method->isConst() ||
       is_contained({"begin", "end", "front", "back", "data", "at", "value"},
                    nameOf(F)));
  if (F->getOverloadedOperator() == OO_Subscript && Method &&
      !nameOf(Method->getParent()).contains("map"))
    OnlyReads = true;
  if (OnlyReads || is_contained({"forward", "addressof"}, nameOf(F)) ||
      (nameOf(F) == "move" && F->getNumParams() == 1))
    return {};
  for_each(typesIn(argumentsOf(F->getDeclContext())), Add);
  addParts(Classes);
  return methodsOf(Classes.getArrayRef(), [&](const CXXMethodDecl *Member) {
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Member))
      return Constructor->isCopyOrMoveConstructor() || constructs(F);
    return isa<CXXDestructorDecl>(Member) || Member->isOverloadedOperator();
  });
}

MethodList destructorsOf(const CXXRecordDecl *Class) {
  if (!Class || Class->hasTrivialDestructor())
    return {};
  return methodsWithin(Class, [](const CXXMethodDecl *Method) {
    return isa<CXXDestructorDecl>(Method);
  });
}

MethodList callOperatorsOf(QualType T) {
  return methodsOf(classOf(T), [](const CXXMethodDecl *Method) {
    return Method->getOverloadedOperator() == OO_Call;
  });
}

bool isReadOnly(QualType T) {
  const CXXRecordDecl *Class = classOf(T);
  return T.isConstQualified() && !(Class && Class->hasMutableFields());
}

bool isUsersData(const CXXRecordDecl *Class) {
  return !isInSystemHeader(Class) || nameOf(Class) == "dim3";
}

bool hasUserCopy(const CXXRecordDecl *Class) {
  return !Class->isTriviallyCopyable() &&
         !methodsWithin(Class, [](const CXXMethodDecl *Method) {
            const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method);
            return Constructor ? Constructor->isCopyOrMoveConstructor()
                               : Method->isCopyAssignmentOperator() ||
                                     Method->isMoveAssignmentOperator();
          }).empty();
}

bool assignsThroughReferences(const CXXRecordDecl *Class) {
  return any_of(typesIn(argumentsOf(Class)),
                [](QualType T) { return T->isReferenceType(); });
}

/// Whether the user wrote a specialisation of \p Template. A library's may have
/// any.
template <typename TemplateDecl, typename Partial>
static bool hasSpecializations(const TemplateDecl *Template) {
  SmallVector<Partial *> Partials;
  Template->getPartialSpecializations(Partials);
  return isInSystemHeader(Template) || !Partials.empty() ||
         any_of(Template->specializations(), [](const auto *Instance) {
           return Instance->isExplicitSpecialization();
         });
}

bool isSpecializedBy(const Decl *D, function_ref<bool(QualType)> IsUnknown) {
  if (const auto *V = dyn_cast<VarTemplateSpecializationDecl>(D))
    return any_of(typesIn(V->getTemplateArgs().asArray()), IsUnknown) &&
           hasSpecializations<VarTemplateDecl,
                              VarTemplatePartialSpecializationDecl>(
               V->getSpecializedTemplate());
  for (const DeclContext *Outer = isa<DeclContext>(D) ? cast<DeclContext>(D)
                                                      : D->getDeclContext();
       Outer && !Outer->isFileContext(); Outer = Outer->getParent())
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Outer);
        Class && any_of(typesIn(argumentsOf(Class)), IsUnknown) &&
        !Class->isExplicitSpecialization() &&
        hasSpecializations<ClassTemplateDecl,
                           ClassTemplatePartialSpecializationDecl>(
            Class->getSpecializedTemplate()))
      return true;
  return false;
}

/// An instantiation has the bodies of only those members that were used.
static const CXXRecordDecl *asWritten(const CXXRecordDecl *Class) {
  const CXXRecordDecl *Pattern = Class->getTemplateInstantiationPattern();
  return Pattern ? Pattern : Class;
}

bool hasGetter(const FieldDecl *Field, function_ref<bool(StringRef)> IsWanted) {
  auto ReturnsField = [&](const Stmt *Node) {
    const auto *Return = dyn_cast<ReturnStmt>(Node);
    const Expr *Result = Return ? Return->getRetValue() : nullptr;
    const Decl *D = Result ? referentOf(Result->IgnoreParenCasts()) : nullptr;
    return D && D->getLocation() == Field->getLocation();
  };
  const auto *Class = cast<CXXRecordDecl>(Field->getParent());
  return any_of(Class->methods(), [&](const CXXMethodDecl *Method) {
    const FunctionDecl *Pattern = Method->getTemplateInstantiationPattern();
    return Method->getAccess() == AS_public && Method->param_empty() &&
           IsWanted(nameOf(Method)) &&
           anyNode((Pattern ? Pattern : Method)->getBody(), ReturnsField);
  });
}

MethodList membersOutOfSight(const CXXRecordDecl *Class,
                             bool ConstructorsOnly) {
  Class = asWritten(Class);
  return methodsOf(Class, [&](const CXXMethodDecl *Method) {
    bool MayWrite = isa<CXXConstructorDecl>(Method) ||
                    (!ConstructorsOnly && !isa<CXXDestructorDecl>(Method) &&
                     (!Method->isConst() || Class->hasMutableFields()));
    return MayWrite && !Method->hasBody() && !Method->isPureVirtual();
  });
}

bool hasMembersOutOfSight(const CXXRecordDecl *Class, bool ConstructorsOnly) {
  return (asWritten(Class)->hasFriends() && !ConstructorsOnly) ||
         !membersOutOfSight(Class, ConstructorsOnly).empty();
}

} // namespace launchlint
