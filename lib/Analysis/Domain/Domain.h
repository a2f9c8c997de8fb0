//===- Domain.h - The values and the memory of one evaluation ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_DOMAIN_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_DOMAIN_H

#include "OpaqueTests.h"
#include "Operations.h"
#include "clang/AST/ASTContext.h"

namespace launchlint {

/// Owns the values and the memory of one evaluation. It runs no code, and knows
/// nothing of calls or jumps.
struct Domain {
  Domain(clang::ASTContext &Context, TermFactory &Terms)
      : Context(Context), Terms(Terms) {}
  Domain(const Domain &) = delete;

  clang::ASTContext &Context;
  TermFactory &Terms;
  ValueFactory Values{Terms, Context.Idents};
  Memory Mem{Terms, Values};
  Operations Ops{Context, Terms, Values, Mem};
  OpaqueTests Tests{Values, Mem};
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_DOMAIN_H
