//===- DeviceEvaluator.h - Reads the body of a kernel -----------*- C++ -*-===//
//
// Walks a kernel once, for a thread whose indices are symbols. Device code is
// full of names that the prelude lacks, so this works out types for itself and
// reads a template where Clang cannot instantiate it. Integers do not overflow.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEEVALUATOR_H
#define LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEEVALUATOR_H

#include "AST/Syntax.h"
#include "DeviceMemory.h"
#include "launchlint/Frontend/DeviceCode.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/ASTContext.h"

namespace launchlint {

class DeviceEvaluator {
public:
  DeviceEvaluator(ParsedUnit &Unit, TermFactory &Terms)
      : Unit(Unit), Context(Unit.context()), Code(Unit.deviceCode()),
        Terms(Terms), State(Terms), Collector(Unit, Terms),
        Mem(Unit, Terms, State, Collector) {}

  /// Call this once.
  KernelIndexing readKernel(const clang::FunctionDecl *F);

private:
  struct Frame {
    /// Has the template arguments, even where only the template has a body.
    const clang::FunctionDecl *Function;
    DeviceValue This;
    size_t PathSize;
    /// Each value that is returned, and when.
    llvm::SmallVector<std::pair<const Term *, DeviceValue>, 2> Results = {};
  };

  /// The ways in which some path has left the innermost loop or switch.
  struct Jumps {
    bool Break = false, Continue = false, Return = false;
  };

  struct Loop {
    const clang::Stmt *Whole, *Body;
    const clang::Expr *Condition, *Increment;
    bool TestsFirst = true;
  };

  /// What each turn adds to a variable that a loop writes, or null.
  using Steps = llvm::MapVector<const clang::VarDecl *, const Term *>;

  // DeviceExpressions.cpp
  DeviceValue evaluate(const clang::Expr *E);
  /// The place of \p E if it has one, and otherwise its value.
  DeviceValue locate(const clang::Expr *E, bool &IsPlace);
  DeviceValue placeOf(const clang::Expr *E);
  const Term *test(const clang::Expr *E);
  DeviceValue reference(const clang::DeclRefExpr *E, bool &IsPlace);
  DeviceValue cast(const clang::CastExpr *E, bool &IsPlace);
  DeviceValue unary(clang::UnaryOperatorKind Opcode, const clang::Expr *Operand,
                    bool &IsPlace);
  DeviceValue binary(clang::BinaryOperatorKind Opcode, const clang::Expr *Left,
                     const clang::Expr *Right, clang::SourceLocation Where);
  DeviceValue arithmetic(clang::BinaryOperatorKind Opcode, const DeviceValue &A,
                         const DeviceValue &B);
  DeviceValue constant(const clang::Expr *E);
  DeviceValue unknown(const clang::Stmt *S);

  // DeviceStatements.cpp
  void execute(const clang::Stmt *S);
  void declare(const clang::VarDecl *V, const clang::Expr *Init);
  void skip(const DroppedCode *Dropped);

  // DeviceLoops.cpp
  void loop(const Loop &L);
  Steps stepsOf(const Loop &L, Jumps &Exits);
  /// Gives the variables the values that they have after \p Turn turns.
  void advance(const DeviceState::VariableMap &Start, const Steps &By,
               const Term *Turn);
  void invalidateBy(const clang::Stmt *S);

  // DeviceCalls.cpp
  DeviceValue call(const clang::Expr *E, CallSyntax Call, bool &IsPlace);
  std::optional<DeviceValue> operatorCall(const clang::CXXOperatorCallExpr *E,
                                          bool &IsPlace);
  std::optional<DeviceValue> intrinsic(const CallSyntax &Call);
  DeviceValue inlineCall(const clang::FunctionDecl *F,
                         const clang::FunctionDecl *Definition,
                         const DeviceValue &This,
                         llvm::ArrayRef<DeviceValue> Arguments);
  DeviceValue opaqueCall(const clang::FunctionDecl *F, const DeviceValue &This,
                         llvm::ArrayRef<DeviceValue> Arguments);
  const clang::TemplateArgument *templateArgument(unsigned Depth,
                                                  unsigned Index) const;
  /// \p T with the template arguments put in, as far as that is simple.
  clang::QualType resolve(clang::QualType T);

  /// Counts a step. Once it is false, nothing more is read.
  bool hasBudget();

  ParsedUnit &Unit;
  clang::ASTContext &Context;
  DeviceCode &Code;
  TermFactory &Terms;
  DeviceState State;
  IndexingCollector Collector;
  DeviceMemory Mem;

  llvm::SmallVector<Frame, 4> Stack;
  Jumps Taken;
  /// The places that references are bound to, and those of shared variables.
  llvm::DenseMap<const clang::VarDecl *, DeviceValue> Bound;
  unsigned StepsLeft = MaxKernelSteps.Limit;
  unsigned Depth = 0; ///< Of the statements and expressions being read.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEEVALUATOR_H
