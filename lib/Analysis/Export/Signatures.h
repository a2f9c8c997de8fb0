//===- Signatures.h - Names that hold in every file -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_EXPORT_SIGNATURES_H
#define LAUNCHLINT_LIB_ANALYSIS_EXPORT_SIGNATURES_H

#include "launchlint/Facts/OtherFiles.h"
#include "clang/AST/Decl.h"

namespace launchlint {

class ParsedUnit;

class SignatureTable {
public:
  explicit SignatureTable(ParsedUnit &Unit) : Unit(Unit) {}

  /// \p D is a function, a global or a field.
  const Signature &of(const clang::ValueDecl *D);

private:
  std::string typeName(clang::QualType T) const;
  bool isInC(const clang::Decl *D) const;

  ParsedUnit &Unit;
  std::map<const clang::Decl *, Signature> Known;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_EXPORT_SIGNATURES_H
