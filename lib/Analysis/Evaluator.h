//===- Evaluator.h - Runs host code on unknown inputs -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_EVALUATOR_H
#define LAUNCHLINT_LIB_ANALYSIS_EVALUATOR_H

#include "Conventions.h"
#include "OpaqueTests.h"
#include "Program.h"
#include "Syntax.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace launchlint {

class Recorder;

/// What an expression gives. Code that did not resolve has no reliable value
/// categories, so an operand says for itself whether it is a place.
struct Operand {
  Value V; ///< For a place, a pointer to it.
  bool IsPlace = false;
};

/// A call with its arguments evaluated.
struct Invocation {
  const clang::Expr *Site = nullptr; ///< Null for an entry point.
  llvm::StringRef Name;
  clang::SourceLocation NameLoc;
  const clang::FunctionDecl *Callee = nullptr; ///< Null if it did not resolve.
  /// The method that a virtual call names, when its overrider is not known.
  const clang::FunctionDecl *Declared = nullptr;
  const Scope *Captures = nullptr;
  Value This; ///< A pointer, for a member call.
  llvm::SmallVector<Operand, 4> Arguments;
  llvm::SmallVector<const clang::Expr *, 4> Written; ///< One an argument.
};

struct Frame {
  const Invocation *Call = nullptr;
  Frame *Caller = nullptr;
  Scope *Variables = nullptr;
  unsigned Id = 0;
  unsigned Depth = 0;
  bool IsLibrary = false; ///< Its variables make no notes.
  bool IsCaptured = false;
  /// The local objects in scope, in order of declaration.
  llvm::SmallVector<Object *, 8> Locals;
};

/// Runs that have left the normal flow and wait for their target.
struct Jump {
  enum Kind { Return, Break, Continue, Goto, Throw };

  Kind What;
  const void *Target; ///< A frame, a statement, or null for Throw.
  State From;
  Value Result;
  clang::QualType Thrown;
};

/// How an entry point is evaluated.
struct Entry {
  const clang::FunctionDecl *Function = nullptr;
  /// Why its parameters are opaque. Empty if they are inputs.
  std::string OpaqueBecause;
  bool Tentative = false; ///< See LaunchFact.
  bool Runs = true;       ///< See LaunchFact. If not, no launcher is followed.
};

/// Walks the AST with one state that stands for all runs: a branch splits it
/// and the end of the branch merges it again. It walks the AST and not a CFG
/// because that keeps the shape of loops, and exists for code that did not
/// resolve.
///
/// Each group of methods below has a file of its own.
class Evaluator {
public:
  Evaluator(ParsedUnit &Unit, const Program &Prog,
            const AnalysisOptions &Options, LaunchFacts &Facts);
  ~Evaluator();

  // Evaluator.cpp

  /// Returns why the evaluation was given up, or "" if it was not.
  std::string run(const Entry &E);
  const Entry &entry() const { return Current; }
  bool isRunning() const { return Mem.Now.Live && GivenUp.empty(); }
  void giveUp(const llvm::Twine &Why);
  /// Counts a step against the budget, and returns isRunning().
  bool tick();
  /// Goes on with only the runs in which \p Test holds. The others end.
  void require(const Term *Test);
  /// Runs \p Then where \p Test holds and \p Else elsewhere, and merges them.
  Operand branch(Value Test, llvm::function_ref<Operand()> Then,
                 llvm::function_ref<Operand()> Else);
  void jump(Jump::Kind What, const void *Target, Value Result = {});
  /// Merges in the jumps to \p Target. Returns their result, or \p Result for
  /// the runs that were here already.
  Value land(Jump::Kind What, const void *Target, Value Result = {});
  /// "'E' as it is written", for naming an unknown value.
  std::string describe(const clang::Expr *E,
                       llvm::StringRef Fallback = "a value");

  // Expressions.cpp and Casts.cpp

  Operand evaluate(const clang::Expr *E);
  Value valueOf(Operand O) { return O.IsPlace ? Mem.load(O.V) : O.V; }
  Value placeOf(Operand O);
  /// The value of \p E, as a number if its type is arithmetic.
  Value valueOf(const clang::Expr *E) {
    return as(valueOf(evaluate(E)), E->getType());
  }
  Value placeOf(const clang::Expr *E) { return placeOf(evaluate(E)); }
  Value as(Value V, clang::QualType T);
  Value test(const clang::Expr *E);
  Key key(llvm::StringRef Field) { return &Context.Idents.get(Field); }
  Key key(const clang::FieldDecl *Field);
  Value field(Value Whole, llvm::StringRef Name) {
    return Values.part(Whole, key(Name));
  }
  Operand member(Value Place, llvm::StringRef Name, bool OfDeviceProperties);

  // Operators.cpp

  Value arithmetic(clang::BinaryOperatorKind Opcode, Value A, Value B);
  /// Converts both to the type in which C++ would combine them.
  void balance(Value &A, Value &B);
  Value offset(Value Pointer, Value By);
  const Term *samePointer(Value A, Value B);
  void assign(Value Place, Value V, clang::SourceLocation Where);

  // Variables.cpp

  Value lookUp(const clang::ValueDecl *D);
  /// The local variable called \p Name, for a reference that did not resolve.
  Value lookUp(llvm::StringRef Name, clang::SourceLocation Use);
  Value thisPointer();
  /// \p V, with a trail that says that it was stored in \p Name.
  Value named(Value V, llvm::StringRef Name, clang::SourceLocation Where);
  void forgetGlobals(const llvm::Twine &Why, bool StaticLocalsToo);
  void forgetLocals(const llvm::Twine &Why);

  // Construction.cpp

  void initialize(Value Place, clang::QualType T, const clang::Expr *Init);
  Value makeDim3(llvm::ArrayRef<Value> Axes);

  // Statements.cpp and Loops.cpp

  void execute(const clang::Stmt *S);
  /// Stands for any number of calls of \p Turn.
  void repeat(llvm::function_ref<void()> Turn);

  // Calls.cpp

  Operand call(Invocation &Call);
  /// Calls a function pointer or a closure.
  Operand call(Value Callee, Invocation &Call);

  // Unseen.cpp and Unresolved.cpp

  Operand callUnseen(const Invocation &Call);

  clang::ASTContext &Context;
  ParsedUnit &Unit;
  const Program &Prog;
  TermFactory &Terms;
  ValueFactory Values;
  Memory Mem;
  OpaqueTests Tests;
  const Conventions Names;
  const std::unique_ptr<Recorder> Record;
  Frame *Top = nullptr;

  /// Functions that were evaluated for some caller.
  FunctionSet Entered;
  /// Functions that launch, and that may have been called unseen.
  FunctionSet Escaped;
  /// The lambdas whose closures were made.
  FunctionSet Created;
  /// The types of the functions that were called through an unknown pointer.
  llvm::SmallPtrSet<const clang::Type *, 4> CalledBlindly;
  /// The current statement, if it is an expression whose value is not used.
  const clang::Expr *Discarded = nullptr;
  /// The places on the host that any kernel can write.
  llvm::SmallVector<Value> Managed;
  /// Whether each option was given, by its name.
  llvm::StringMap<Value> CommandLineFlags;
  /// Whether code of the user's that is out of sight has run.
  bool UnseenCodeRan = false;
  /// While set, a loop is run only to find what it changes.
  unsigned Rehearsing = 0;

private:
  friend class LoopRunner;

  Operand evaluateOther(const clang::Expr *E);
  Operand evaluateReference(const clang::DeclRefExpr *E);
  Operand evaluateMember(const clang::MemberExpr *E);
  Operand evaluateSubscript(const clang::ArraySubscriptExpr *E);
  Operand evaluateConditional(const clang::AbstractConditionalOperator *E);
  Value evaluateConstant(const clang::Expr *E);
  Operand evaluateLiteral(const clang::Expr *E);
  Operand evaluateCast(const clang::CastExpr *E);
  Value toBase(Value Pointer, const clang::CastExpr *E);
  Operand evaluateUnary(const clang::UnaryOperator *E);
  Operand evaluateBinary(const clang::BinaryOperator *E);
  Value evaluateComparison(const clang::BinaryOperator *E, Value A, Value B);
  void noteComparison(Value A, Value B);

  void declare(const clang::VarDecl *V);
  Value global(const clang::VarDecl *V);
  Value initialValue(const clang::VarDecl *V);
  Value evaluateLambda(const clang::LambdaExpr *E);
  void endScope(unsigned FirstLocal, unsigned FirstJump);

  void construct(Value Place, const clang::CXXConstructExpr *E);
  void initializeMembers(const clang::CXXConstructorDecl *Constructor);
  void initializeFromList(Value Place, clang::QualType T,
                          llvm::ArrayRef<const clang::Expr *> Inits,
                          const clang::Expr *Whole);
  Value evaluateNew(const clang::CXXNewExpr *E);
  Value evaluateInitializerList(const clang::CXXStdInitializerListExpr *E);

  Operand executeExpression(const clang::Expr *E);
  Operand executeCompound(const clang::CompoundStmt *S);
  void executeIf(const clang::IfStmt *S);
  void executeSwitch(const clang::SwitchStmt *S);
  void executeTry(const clang::CXXTryStmt *S);
  void throwUnseen(const State &Before, size_t FirstJump);
  void executeLoop(const clang::Stmt *S);
  void executeThrow(const clang::CXXThrowExpr *E);

  Operand evaluateCall(const clang::Expr *E, const CallSyntax &Syntax);
  Operand follow(const Invocation &Call);
  Operand followOnce(const Invocation &Call);
  Operand enter(const Invocation &Call);
  void bindParameters(const Invocation &Call);
  bool shouldFollow(const Invocation &Call);
  void devirtualize(Invocation &Call);

  Operand evaluateUnresolved(const clang::Expr *E);
  Operand giveUpOn(const clang::Expr *E);
  void applyDropped(const DroppedCode *Dropped);
  std::optional<Operand> callGetter(const Invocation &Call);
  bool applyCheck(const Invocation &Call);
  void forgetArguments(const Invocation &Call, bool IsLibrary,
                       const std::string &Why);
  void runCallbacks(const Invocation &Call);
  /// Goes on only if an opaque test of \p Tested passes.
  void requireOpaque(llvm::ArrayRef<Value> Tested, const llvm::Twine &Name,
                     bool Deep);

  Entry Current;
  std::string GivenUp;
  const uint64_t Allowance; ///< Extra steps for a unit with many launches.
  uint64_t Steps = 0, StepLimit = 0, EntryStepLimit = 0;
  /// Counts the places where runs ended. While it stands still, merged paths
  /// add up to the path that they split from.
  unsigned Endings = 0;
  /// Set when arithmetic on constants overflows.
  bool Overflowed = false;
  bool InLoopCondition = false;
  unsigned NextFrame = 0;
  unsigned TryDepth = 0;
  /// Counts the calls of unseen code that may throw.
  unsigned Throwers = 0;
  /// Counts what a call's result may depend on, or a call may do, beyond its
  /// arguments.
  unsigned Effects = 0;
  /// The results of costly helpers that had no effects, by callee and
  /// arguments.
  std::map<std::vector<const void *>, Value> PureResults;
  /// The temporaries of the statements under way.
  llvm::SmallVector<Object *> Temporaries;
  std::vector<Jump> Jumps;
  llvm::SmallVector<const clang::Stmt *> BreakTargets, ContinueTargets;
  /// The conditions of the branches around the current statement.
  llvm::SmallVector<Value> Deciding;
  llvm::DenseMap<const clang::OpaqueValueExpr *, Operand> Bound;

  /// The labels of this call that a goto would jump back to.
  llvm::SmallPtrSet<const clang::LabelStmt *, 2> PassedLabels;

  /// Globals that never change serve all entry points; the others only one.
  llvm::MapVector<const clang::VarDecl *, Value> Constants, Globals;
  llvm::DenseMap<const clang::Expr *, std::pair<Value, MacroSyntax>> Literals;
  llvm::StringMap<Value> UnresolvedNames;
  /// Places whose address unseen code was given, and may have kept.
  llvm::SmallVector<Value> Leaked;
  std::vector<std::unique_ptr<Scope>> KeptScopes;
  /// Helpers and loops that ran over their budget once.
  llvm::DenseSet<const void *> TooCostly;
  /// The steps that each helper has taken in its long runs.
  llvm::DenseMap<const clang::FunctionDecl *, uint64_t> Spent;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_EVALUATOR_H
