//===- Globals.h - Variables with static storage ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_GLOBALS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_GLOBALS_H

#include "Component.h"
#include "llvm/ADT/MapVector.h"

namespace launchlint {

/// Makes the object of each global and static local when it is first used.
class GlobalVariables : Component {
public:
  using Component::Component;

  Value global(const clang::VarDecl *V);
  /// The places of those in use that are called \p Name.
  llvm::SmallVector<Value> named(const clang::IdentifierInfo *Name) const;
  void invalidateGlobals(const llvm::Twine &Why, bool StaticLocalsToo);

private:
  Value initialValue(const clang::VarDecl *V);

  llvm::MapVector<const clang::VarDecl *, Value> Constants, Globals;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_GLOBALS_H
