//===- Interface.h - What it takes to call and link a function --*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_INTERFACE_H
#define LAUNCHLINT_FACTS_INTERFACE_H

#include "launchlint/Facts/OtherFiles.h"

namespace launchlint {

/// What host code does with a pointer or a tensor that it is given.
struct ParameterUse {
  bool IsTouchedOnHost = false; ///< It may read or write through the pointer.
  int64_t LeastRank = 0;
  std::string ElementType; ///< That the tensor is read as, if one is spelled.
  /// The functions of other files that get it, each with its position there.
  std::vector<std::pair<Signature, unsigned>> PassedTo;
};

/// A parameter, or a part of one, that a caller must give a value.
struct Slot {
  enum Kind {
    Unknown, ///< No value can be made for it.
    Integer,
    Flag,
    Enum,
    Real,
    Stream,
    Pointer,  ///< Parts has what it points to.
    Record,   ///< Parts has its public fields.
    Array,    ///< Parts has its element, and Count their number.
    Sequence, ///< It can be resized. Parts has its element.
    Tensor,   ///< PyTorch's.
    Optional, ///< It may be left empty.
  };

  Kind What = Unknown;
  std::string Name;
  std::string Type;        ///< Without qualifiers and references.
  std::string Declaration; ///< Of a variable of that type, called Name.
  std::vector<Slot> Parts;
  /// See Kind. For an enum, it is the value of the first enumerator.
  int64_t Count = 0;
  bool IsUsed = true;
  bool IsMovedFrom = false;
  bool IsConstant = false; ///< Of a field.
  /// Of a record, that only the fields which are inputs are to be set.
  bool KeepsDefaults = false;
  ParameterUse Use;
};

struct Callable {
  Signature Of;
  /// Why code outside its file cannot call it, or "".
  std::string Obstacle;
  std::optional<Slot> Object; ///< Of a member function.
  std::vector<Slot> Parameters;
  /// The constructors and destructors that making its arguments calls.
  std::vector<Signature> AlsoCalled;
  bool ReturnsCudaError = false;
  bool IsMain = false;
  bool UnitHasMain = false;
};

/// The functions and globals of a unit, as a linker sees them.
struct SymbolTable {
  struct Symbol {
    Signature Of;
    bool IsDefined = false;
    bool IsUsedAtStartup = false;
    std::vector<size_t> Uses = {}; ///< Indices into Symbols.
  };
  std::vector<Symbol> Symbols;
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_INTERFACE_H
