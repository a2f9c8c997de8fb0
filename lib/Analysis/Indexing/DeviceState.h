//===- DeviceState.h - The variables and path of a thread -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICESTATE_H
#define LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICESTATE_H

#include "DeviceValue.h"
#include "llvm/ADT/MapVector.h"

namespace launchlint {

/// One state for all the paths through a kernel, merged after each branch.
class DeviceState {
public:
  using VariableMap = llvm::MapVector<const clang::VarDecl *, DeviceValue>;

  explicit DeviceState(TermFactory &Terms) : Terms(Terms) {}

  /// A new opaque symbol.
  const Term *opaque(Symbol::Kind Source, Range Bounds = {});

  void assign(const clang::VarDecl *V, DeviceValue Value);
  /// Gives up on \p V, which may now be written at any time.
  void escape(const clang::VarDecl *V);
  DeviceValue valueOf(const clang::VarDecl *V) const;
  DeviceValue choose(const Term *If, DeviceValue Then, const DeviceValue &Else);

  void assume(const Term *Condition);
  void endPath() { assume(Terms.constant(0)); }
  /// Goes on under a condition that is not known.
  void mayLeave() { assume(opaque(Symbol::Lost, {0, 1})); }
  bool isLive() const { return Path.empty() || !Path.back()->is(0); }
  /// What was assumed since Path had the size \p Mark.
  const Term *since(size_t Mark) const {
    return Terms.all(llvm::ArrayRef(Path).drop_front(Mark));
  }
  /// Runs the sides that can be taken, and merges their states.
  void branch(const Term *If, llvm::function_ref<void()> Then,
              llvm::function_ref<void()> Else);

  VariableMap Variables;
  /// The conditions under which a thread gets here. None is a conjunction.
  llvm::SmallVector<const Term *, 8> Path;
  /// Each variable that was assigned, as often as it was.
  std::vector<const clang::VarDecl *> Writes;

private:
  TermFactory &Terms;
  llvm::DenseSet<const clang::VarDecl *> Escaped;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICESTATE_H
