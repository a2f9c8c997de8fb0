//===- Term.h - Formulas over unknown values --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_SYMBOLIC_TERM_H
#define LAUNCHLINT_SYMBOLIC_TERM_H

#include "launchlint/Symbolic/Range.h"
#include "launchlint/Symbolic/Reason.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/StringSaver.h"
#include <array>
#include <deque>
#include <vector>

namespace launchlint {

struct Term;

/// A value that is not known.
struct Symbol {
  enum Kind : uint8_t {
    Input,  ///< Comes from outside, and takes any value in its range.
    Turn,   ///< Counts the turns of a loop.
    Device, ///< What the GPU answers. A profile bounds or fixes it.
    // The rest are opaque.
    Foreign, ///< Decided out of sight, so a test of it can go either way.
    Lost, ///< Decided by code in sight that the analysis did not keep up with.
  };

  std::string Name; ///< As the user would write it.
  /// Why it is opaque. An input is `AddedUpByLoop` if it stands for the sum or
  /// the product of any number of others, which may be symbols too.
  Reason Why;
  /// Holds of the value wherever it is used. May be null.
  const Term *Constraint = nullptr;
  /// What an opaque value is, unless code out of sight does the unusual. May be
  /// null.
  const Term *Presumed = nullptr;
  /// The least and the greatest, for an enum. A Range would take more room, and
  /// a large file has hundreds of thousands of symbols.
  std::optional<std::pair<int64_t, int64_t>> Enumerators;
  /// Shared by the parts of one unknown object.
  unsigned Family = 0;
  Kind Source = Input;
  bool IsFlag = false;     ///< A bool or an enum, which is never a size.
  bool IsNullTest = false; ///< A flag that tells whether a pointer is null.
  /// It is state that outlives a call, so earlier calls decided it.
  bool IsPersistent = false;
  /// It is an input that is read out of the data, where 0 is ordinary.
  bool IsOftenZero = false;
  /// It is Foreign, but the repository may well fix it, as its build does a
  /// macro. So a test of it alone does not show that a launch is reached.
  bool MayBeFixed = false;

  /// It is opaque, but was read from the caller's data. So it is supposed to be
  /// a size, which may be 0.
  bool MeasuresData = false;

  /// That data is still the caller's own object or a part of it, and was not
  /// computed from it. So what is named as its size is supposed to be 1 or
  /// more.
  bool IsCallersOwn = false;

  /// Whether it is the caller's data, or was read from that.
  bool isFromCaller() const { return Source == Input || MeasuresData; }
  bool isCallersOwn() const { return Source == Input || IsCallersOwn; }
  bool isOpaque() const { return Source >= Foreign; }
};

/// A node of a formula. Equal terms are the same object.
struct Term {
  Op Kind = Op::Constant;
  /// What Wrap reduces to, and the precision of a real.
  Arithmetic Type;
  unsigned Id = 0; ///< In order of creation, for results that repeat.
  /// The Id of the first term whose youngest operand this is, or 0.
  mutable unsigned FirstUser = 0;
  uint8_t Sources = 0; ///< A bit for the kind of each symbol in the term.
  /// Holds whatever the symbols are. For a constant it is the value.
  Range Bounds;
  llvm::ArrayRef<const Term *> Operands;
  Symbol *Unknown = nullptr;      ///< For Op::Symbol.
  const Symbol *Opaque = nullptr; ///< Some opaque symbol in the term.

  bool has(Symbol::Kind Source) const { return Sources >> Source & 1; }
  /// Whether it has a symbol that is not opaque.
  bool hasKnownSymbol() const { return Sources & ((1 << Symbol::Foreign) - 1); }
  bool isConstant() const { return Kind == Op::Constant; }
  bool is(Int Value) const { return Bounds.is(Value); }
  Int value() const { return Bounds.Lo; }
  const Term *operator[](unsigned I) const { return Operands[I]; }
  void dump() const;
};

/// Makes, simplifies and owns terms.
class TermFactory {
public:
  const Term *constant(Int Value, Arithmetic Type = {});
  const Term *symbol(Symbol S, Range Bounds, Arithmetic Type = {});
  const Term *make(Op Kind, llvm::ArrayRef<const Term *> Operands,
                   Arithmetic Type = {});

  /// Frees all terms, and keeps the saved texts.
  void clear();

  /// All that were made, in the order of their ids.
  llvm::ArrayRef<const Term *> terms() const { return ById; }

  /// A copy of \p Text that lives as long as the terms.
  llvm::StringRef save(const llvm::Twine &Text) { return Texts.save(Text); }
  Reason save(Reason Why) {
    Why.Subject = Why.Subject.empty() ? "" : Texts.save(Why.Subject);
    return Why;
  }

  const Term *add(const Term *A, const Term *B) {
    return make(Op::Add, {A, B});
  }
  const Term *sub(const Term *A, const Term *B) {
    return make(Op::Sub, {A, B});
  }
  const Term *mul(const Term *A, const Term *B) {
    return make(Op::Mul, {A, B});
  }
  const Term *div(const Term *A, const Term *B) {
    return make(Op::Div, {A, B});
  }
  const Term *min(const Term *A, const Term *B) {
    return make(Op::Min, {A, B});
  }
  const Term *max(const Term *A, const Term *B) {
    return make(Op::Max, {A, B});
  }
  const Term *wrap(const Term *A, Arithmetic To) {
    return make(Op::Wrap, A, To);
  }
  const Term *less(const Term *A, const Term *B) {
    return make(Op::Less, {A, B});
  }
  const Term *lessEqual(const Term *A, const Term *B) {
    return negate(less(B, A));
  }
  const Term *equal(const Term *A, const Term *B) {
    return make(Op::Equal, {A, B});
  }
  const Term *negate(const Term *A) { return make(Op::Not, A); }
  const Term *both(const Term *A, const Term *B) {
    return make(Op::And, {A, B});
  }
  const Term *either(const Term *A, const Term *B) {
    return make(Op::Or, {A, B});
  }
  const Term *ite(const Term *If, const Term *Then, const Term *Else) {
    return make(Op::Ite, {If, Then, Else});
  }
  const Term *all(llvm::ArrayRef<const Term *> Conditions);
  const Term *within(const Term *A, Range R);
  /// A != 0.
  const Term *truth(const Term *A);

private:
  const Term *simplify(Op Kind, llvm::ArrayRef<const Term *> Operands,
                       Arithmetic Type);
  const Term *simplifyIte(const Term *If, const Term *Then, const Term *Else);
  const Term *create(const Term &Pattern);
  const Term *intern(const Term &Pattern);

  /// With its hash at hand, a lookup reads no term but the one that it finds.
  struct Entry {
    const Term *T;
    unsigned Hash;
  };
  struct EntryInfo {
    static Entry getEmptyKey() { return {nullptr, 0}; }
    static Entry getTombstoneKey() { return {nullptr, 1}; }
    static unsigned getHashValue(Entry E) { return E.Hash; }
    static bool isEqual(Entry A, Entry B);
  };

  llvm::BumpPtrAllocator Arena, TextArena;
  llvm::UniqueStringSaver Texts{TextArena};
  llvm::DenseSet<Entry, EntryInfo> Interned;
  std::deque<Symbol> Symbols;
  std::vector<const Term *> ById;
  /// These are asked for more often than all other terms together.
  std::array<const Term *, 257> SmallConstants = {};
};

using TermSet = llvm::SmallSetVector<const Term *, 8>;
using Substitution = llvm::DenseMap<const Term *, const Term *>;

/// A value for each symbol.
using Assignment = llvm::DenseMap<const Term *, Int>;

/// Calls \p Visit once on each node, parents first. It descends where Visit
/// returns true.
void walk(llvm::ArrayRef<const Term *> Roots,
          llvm::function_ref<bool(const Term *)> Visit);

/// The symbols of \p Roots, from left to right.
TermSet symbolsOf(llvm::ArrayRef<const Term *> Roots);

/// The number of nodes in \p T, or some number above \p Enough.
unsigned countNodes(const Term *T, unsigned Enough = UINT_MAX);

bool occursIn(const Term *Part, const Term *Whole);

/// The conditions that \p T is the conjunction of.
TermSet conjunctsOf(const Term *T);

/// Rebuilds \p T with the terms in \p Map replaced. Map grows into a memo.
/// If each term to replace has a symbol of one kind, \p Only saves time.
const Term *substitute(TermFactory &Terms, const Term *T, Substitution &Map,
                       std::optional<Symbol::Kind> Only = std::nullopt);

/// The value of \p T. A symbol that \p Values lacks keeps its range.
Range evaluate(const Term *T, const Assignment &Values);

/// \p T without the conversions around it.
const Term *unwrapped(const Term *T);

/// \p T as a C++ programmer would write it, cut short if it is long.
std::string toString(const Term *T);

} // namespace launchlint

#endif // LAUNCHLINT_SYMBOLIC_TERM_H
