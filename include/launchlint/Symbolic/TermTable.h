//===- TermTable.h - A number for each node of one walk ---------*- C++ -*-===//

#ifndef LAUNCHLINT_SYMBOLIC_TERMTABLE_H
#define LAUNCHLINT_SYMBOLIC_TERMTABLE_H

#include "launchlint/Symbolic/Term.h"
#include <optional>
#include <vector>

namespace launchlint {

/// Maps the terms of one factory to numbers, with no hashing and, as a rule, no
/// allocation: tables are indexed by Term::Id, and are used again with a new
/// stamp. They must end in the reverse of the order in which they began.
class TermTable {
public:
  TermTable();
  ~TermTable();
  TermTable(const TermTable &) = delete;
  TermTable &operator=(const TermTable &) = delete;

  std::optional<unsigned> lookup(const Term *T) const {
    if (T->Id < Own.Slots.size() && Own.Slots[T->Id].Stamp == Own.Stamp)
      return Own.Slots[T->Id].Number;
    return std::nullopt;
  }

  /// Returns false, and changes nothing, if \p T has a number.
  bool insert(const Term *T, unsigned Number = 0) {
    if (lookup(T))
      return false;
    if (T->Id >= Own.Slots.size())
      Own.Slots.resize(T->Id + 1);
    Own.Slots[T->Id] = {Own.Stamp, Number};
    return true;
  }

  /// Sets \p Bit in the number of \p T. Returns false if it was set already.
  bool mark(const Term *T, unsigned Bit) {
    insert(T);
    unsigned &Number = Own.Slots[T->Id].Number;
    return !(std::exchange(Number, Number | Bit) & Bit);
  }

private:
  struct Slot {
    unsigned Stamp = 0, Number = 0;
  };
  struct Storage {
    std::vector<Slot> Slots;
    unsigned Stamp = 0;
  };

  static Storage &acquire();

  Storage &Own;
};

} // namespace launchlint

#endif // LAUNCHLINT_SYMBOLIC_TERMTABLE_H
