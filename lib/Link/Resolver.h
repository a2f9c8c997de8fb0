//===- Resolver.h - What other files say a symbol is ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_RESOLVER_H
#define LAUNCHLINT_LIB_LINK_RESOLVER_H

#include "Rewriter.h"
#include "ShapeReader.h"

namespace launchlint {

/// Finds what the symbols of a summary stand for, in that summary's own terms:
/// it looks down into callees, and across at the writers of variables.
class Resolver {
public:
  Resolver(UnitFacts &Facts, SummaryTable &Table)
      : Facts(Facts), Terms(Facts.Terms), Table(Table), Shapes(Terms, Table) {}

  /// What \p S is, with all that is in it resolved too. Missing if no other
  /// file tells.
  std::optional<Quantity> resolve(const Term *S);
  /// The same for a field of an object that no caller knows more about.
  std::optional<Quantity> resolveField(const Term *S);
  /// Whether \p S is a field that is taken for an input, as its writers could
  /// not be followed.
  bool isFreeSize(const Term *S) {
    resolveField(S);
    return FreeSizes.contains(S);
  }
  Quantity resolveAll(const Quantity &Q);

  /// The condition under which the calls in \p Returned return,
  /// and the part of it that is known. Only the calls that may test a size
  /// count: those whose Symbol::Family is among \p Testers.
  std::pair<const Term *, const Term *>
  whenReturned(const Term *Returned, const llvm::DenseSet<unsigned> &Testers);

  /// What the calls of \p Returned need in order to return, whether they test
  /// a size or not. See Reachability::NoTrapOrHangBefore.
  const Term *preconditionsOf(const Term *Returned, unsigned Depth = 0);

  /// Rewrites the terms of \p Callee into those of \p Caller, for one of its
  /// calls. With \p Merge, the symbols that may depend on the arguments get
  /// one Symbol::Family, that of the call.
  Rewriter &binding(Evaluation &Callee, Evaluation &Caller, SummaryIndex Call,
                    bool Merge);

  /// Starts on another launch. The work for each is bounded.
  void renewBudget() { Steps = 0; }

  /// Adds the files that were read for \p S, when it was resolved, to \p Files.
  void addFilesOf(const Term *S, std::vector<std::string> &Files) const;

private:
  using Owner = SummaryTable::Owner;
  struct Resolution {
    std::optional<Quantity> Value;
    const Term *Known = nullptr; ///< For whether a call returns.
    std::vector<std::string> Files;
  };

  const Resolution &lookUp(const Term *S,
                           Resolution (Resolver::*Find)(Owner, const Term *));
  Resolution findValue(Owner U, const Term *S);
  Resolution findField(Owner U, const Term *S);
  Resolution findReturns(Owner U, const Term *S);
  std::optional<Quantity> follow(Owner Root, const Request &R);
  std::optional<Quantity> readCallee(Owner Root, const Request &R);
  /// Whether a call throws, what it throws, or whether it leaves all globals
  /// as they are.
  std::optional<Quantity> readEffect(Owner U, const Term *S);
  std::optional<Quantity> readUnchanged(Owner Root, const Request &R);
  std::optional<Quantity> readArgument(Owner U, const Term *S,
                                       Evaluation &Caller,
                                       const ExternalCall &Call,
                                       Rewriter &Bind);
  /// Null if the callee is not known.
  FunctionSummary *calleeOf(Owner U);
  /// False if \p Callee was given up, is being read, or is too much work.
  bool canFollow(const FunctionSummary &Callee) const;
  /// Rewrites the terms of \p Callee for the call that \p U comes from.
  Rewriter &atCall(FunctionSummary &Callee, Owner U) {
    return binding(Callee.Values, *U.In, U->Call, /*Merge=*/true);
  }
  /// Any of the values that \p Writers store.
  std::optional<Quantity> anyStored(llvm::ArrayRef<VariableSummary *> Writers,
                                    Owner Variable, const Request &R);
  std::optional<Quantity> readGlobal(Owner Root, const Request &R);
  Quantity opaqueLike(const Term *S, Symbol::Kind Source, Reason Why);

  UnitFacts &Facts;
  TermFactory &Terms;
  SummaryTable &Table;
  ShapeReader Shapes;
  std::map<std::pair<const Term *, bool>, Resolution> Resolved;
  std::map<
      std::tuple<const Evaluation *, const Evaluation *, SummaryIndex, bool>,
      Rewriter>
      Bindings;
  /// The callees that are being read, which ends recursion.
  llvm::SmallVector<const FunctionSummary *> Active;
  /// The files that the resolution under way has read.
  std::vector<std::string> FilesRead;
  llvm::DenseSet<const Term *> FreeSizes;
  unsigned Steps = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_RESOLVER_H
