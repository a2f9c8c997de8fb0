//===- Classes.h - Questions about classes ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_AST_CLASSES_H
#define LAUNCHLINT_LIB_ANALYSIS_AST_CLASSES_H

#include "clang/AST/DeclCXX.h"

namespace launchlint {

using MethodList = llvm::SmallVector<const clang::CXXMethodDecl *, 4>;

/// The class that \p T is, or is an array of, if it is defined.
const clang::CXXRecordDecl *classOf(clang::QualType T);

/// The user's members that the library's template \p F may call, since it was
/// given their class: constructors, destructors and operators.
MethodList membersCalledBy(const clang::FunctionDecl *F);
/// The `operator->` of \p T, or null if it is no class with one.
const clang::CXXMethodDecl *arrowOf(clang::QualType T);
/// Whether \p F is `std::make_unique` or `std::make_shared`.
bool makesOwnedObject(const clang::FunctionDecl *F);

/// The user's destructors that run when a \p Class is destroyed, those of its
/// members and bases too.
MethodList destructorsOf(const clang::CXXRecordDecl *Class);

/// The overloads of `operator()` of the user's class \p T.
MethodList callOperatorsOf(clang::QualType T);

/// Whether a \p T is const, and has no mutable field.
bool isReadOnly(clang::QualType T);

/// Whether \p Class is the user's or a dim3, and not a library's stream, handle
/// or container.
bool isUsersData(const clang::CXXRecordDecl *Class);

/// Whether copying a \p Class runs code of the user's.
bool hasUserCopy(const clang::CXXRecordDecl *Class);

/// Whether assigning to a \p Class assigns to other objects, as for the result
/// of `std::tie`.
bool assignsThroughReferences(const clang::CXXRecordDecl *Class);

/// Whether some template argument of \p D, or of a class around it, satisfies
/// \p IsUnknown, while the template has specialisations to choose among.
bool isSpecializedBy(const clang::Decl *D,
                     llvm::function_ref<bool(clang::QualType)> IsUnknown);

/// Whether a public member whose name \p IsWanted takes nothing, and may return
/// \p Field as it is.
bool hasGetter(const clang::FieldDecl *Field,
               llvm::function_ref<bool(llvm::StringRef)> IsWanted);

/// The members that can write the fields of \p Class and are not defined here.
/// With \p ConstructorsOnly, those that can initialise them.
MethodList membersOutOfSight(const clang::CXXRecordDecl *Class,
                             bool ConstructorsOnly = false);

/// Whether code out of sight can write the private members of \p Class. With
/// \p ConstructorsOnly, whether it can initialise them.
bool hasMembersOutOfSight(const clang::CXXRecordDecl *Class,
                          bool ConstructorsOnly = false);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_AST_CLASSES_H
