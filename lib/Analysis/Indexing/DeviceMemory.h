//===- DeviceMemory.h - Pointers, loads and stores in a kernel --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEMEMORY_H
#define LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEMEMORY_H

#include "DeviceState.h"
#include "IndexingCollector.h"

namespace launchlint {

/// Follows pointers far enough to say which bytes of shared memory, and which
/// elements of global memory, a thread touches. It keeps no contents.
///
/// A type of unknown size counts as one byte, so an offset is a lower bound.
class DeviceMemory {
public:
  DeviceMemory(ParsedUnit &Unit, TermFactory &Terms, DeviceState &State,
               IndexingCollector &Collector)
      : Unit(Unit), Context(Unit.context()), Terms(Terms), State(State),
        Collector(Collector) {}

  /// What the kernel finds in its parameter \p P, of type \p T.
  DeviceValue argument(const clang::ParmVarDecl *P, clang::QualType T);
  /// The place of the `__shared__` variable \p V, of type \p T.
  DeviceValue sharedVariable(const clang::VarDecl *V, clang::QualType T);

  const Term *toInteger(const DeviceValue &V);
  /// Whether \p V is an integer, or has a type that did not resolve.
  bool mayBeInteger(const DeviceValue &V);
  DeviceValue convert(DeviceValue V, clang::QualType To);
  /// \p V, which has the type of \p Variable, once that holds it.
  DeviceValue held(DeviceValue V, const clang::VarDecl *Variable);
  std::optional<int64_t> sizeOf(clang::QualType T);

  DeviceValue offset(DeviceValue Pointer, const Term *By);
  DeviceValue element(const DeviceValue &Base, const DeviceValue &Index);
  DeviceValue member(DeviceValue Object, llvm::StringRef Name);
  DeviceValue load(const DeviceValue &Place, clang::SourceLocation Where);
  void store(const DeviceValue &Place, const DeviceValue &V,
             clang::SourceLocation Where);

private:
  /// What \p Part of an argument holds, as far as its type tells.
  DeviceValue unpack(const DeviceValue &Part);
  DeviceValue decay(DeviceValue Array);
  void touch(const DeviceValue &Place, bool IsStore,
             clang::SourceLocation Where);
  bool isUnresolved(clang::QualType T);

  ParsedUnit &Unit;
  clang::ASTContext &Context;
  TermFactory &Terms;
  DeviceState &State;
  IndexingCollector &Collector;
  /// The size of each shared variable, or 0 for dynamic shared memory.
  llvm::DenseMap<const clang::VarDecl *, int64_t> Capacities;
  llvm::DenseSet<const clang::VarDecl *> WrittenArguments;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEMEMORY_H
