//===- Circuit.h - A formula laid out in an array ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_SYMBOLIC_CIRCUIT_H
#define LAUNCHLINT_LIB_SYMBOLIC_CIRCUIT_H

#include "launchlint/Symbolic/Term.h"
#include <vector>

namespace launchlint {

class TermTable;

/// The nodes of a formula, operands first. A search visits them thousands of
/// times, which is cheap in an array and not in a graph.
class Circuit {
public:
  using Wire = unsigned;

  struct Gate {
    const Term *T;
    Op Kind;
    Arithmetic Type;
    uint8_t Arity;
    /// The last operand fills the places that are left over.
    std::array<Wire, 3> Inputs;

    Wire operator[](unsigned I) const { return Inputs[I]; }
    llvm::ArrayRef<Wire> inputs() const { return {Inputs.data(), Arity}; }
    /// Its value, given that of every wire.
    Range apply(llvm::ArrayRef<Range> Wires) const {
      return launchlint::apply(Kind, Type, Wires[Inputs[0]], Wires[Inputs[1]],
                               Wires[Inputs[2]]);
    }
  };

  explicit Circuit(const Term *Formula);

  Wire size() const { return Gates.size(); }
  Wire root() const { return size() - 1; }
  const Gate &operator[](Wire W) const { return Gates[W]; }
  llvm::ArrayRef<Wire> symbols() const { return Symbols; }
  /// The conditions that the formula is the conjunction of.
  llvm::ArrayRef<Wire> conjuncts() const { return Conjuncts; }
  std::optional<Wire> find(const Term *T) const;
  /// The division of the two operands of \p G, if there is one.
  std::optional<Wire> quotientOf(const Gate &G) const;

private:
  Wire add(const Term *T, TermTable &Added);

  std::vector<Gate> Gates;
  std::vector<Wire> Symbols, Conjuncts;
  /// Filled when first needed. Few circuits are asked.
  mutable llvm::DenseMap<const Term *, Wire> Wires;
  llvm::DenseMap<std::pair<Wire, Wire>, Wire> Quotients;
};

/// The value of every wire, for one value of each symbol.
class Valuation {
public:
  using Wire = Circuit::Wire;

  /// \p Gates counts the gates that are evaluated, now and later.
  Valuation(const Circuit &C, llvm::function_ref<Int(Wire)> SymbolValue,
            uint64_t &Gates);

  Int operator[](Wire W) const { return Values[W].Lo; }
  bool isTrue(Wire W) const { return Values[W].is(1); }
  bool holds() const { return isTrue(C.root()); }

  /// Changes one symbol, and what depends on it.
  void set(Wire Symbol, Int Value);
  /// Takes back the last `set`.
  void undo();

  Assignment assignment() const;

private:
  const Circuit &C;
  uint64_t &Gates;
  /// Points, but for a NaN or a number too large to hold.
  std::vector<Range> Values;
  std::vector<char> IsChanged;
  std::vector<std::pair<Wire, Range>> Replaced;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_SYMBOLIC_CIRCUIT_H
