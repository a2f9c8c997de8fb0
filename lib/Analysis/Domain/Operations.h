//===- Operations.h - C++'s operators on values -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_OPERATIONS_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_OPERATIONS_H

#include "Memory.h"
#include "clang/AST/OperationKinds.h"

namespace launchlint {

/// None for a shift and for what is not arithmetic.
std::optional<Op> operationOf(clang::BinaryOperatorKind Opcode, bool Real);
const Term *compare(TermFactory &Terms, clang::BinaryOperatorKind Opcode,
                    const Term *A, const Term *B);

/// Applies the built-in conversions and operators of C++ to values.
class Operations {
public:
  Operations(const clang::ASTContext &Context, TermFactory &Terms,
             ValueFactory &Values, Memory &Mem)
      : Context(Context), Terms(Terms), Values(Values), Mem(Mem) {}

  /// \p V as a number if \p T is arithmetic, and otherwise unchanged.
  Value as(Value V, clang::QualType T);
  /// What Clang's constant folder makes of \p Ex. Empty if that is no number.
  Value fold(const clang::Expr *Ex);
  /// Converts both to the type in which C++ would combine them.
  void balance(Value &A, Value &B);
  Value arithmetic(clang::BinaryOperatorKind Opcode, Value A, Value B);
  Value offset(Value Pointer, Value By);
  const Term *samePointer(Value A, Value B);
  /// \p V, where a narrow counter that wraps round is no overflow. The turns of
  /// a loop take it there, and no input that is out of range.
  Value asCounter(Value V);
  Value makeDim3(llvm::ArrayRef<Value> Axes);

  /// In a later turn of a loop, the test that only some inputs pass to get
  /// there. Null elsewhere.
  const Term *TurnTest = nullptr;
  /// Counts the results that were tied to such a test.
  unsigned TiedResults = 0;

private:
  const Term *tieToTurn(const Term *Exact);

  const clang::ASTContext &Context;
  TermFactory &Terms;
  ValueFactory &Values;
  Memory &Mem;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_OPERATIONS_H
