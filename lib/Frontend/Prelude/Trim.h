//===- Trim.h - Makes library classes cheaper to instantiate ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_TRIM_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_TRIM_H

namespace clang {
class ASTContext;
} // namespace clang

namespace launchlint {

/// Removes from the class templates in \p Prelude their static assertions, and
/// the helpers that only their skipped bodies call. Clang would declare each of
/// those anew for every `std::map<K, V>` in every file.
void trimClassTemplates(clang::ASTContext &Prelude);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_TRIM_H
