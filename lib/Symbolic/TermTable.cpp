//===- TermTable.cpp - A number for each node of one walk -----------------===//

#include "launchlint/Symbolic/TermTable.h"

namespace launchlint {

static thread_local size_t TablesInUse = 0;

TermTable::Storage &TermTable::acquire() {
  static thread_local std::deque<Storage> Pool;
  if (TablesInUse == Pool.size())
    Pool.emplace_back();
  return Pool[TablesInUse++];
}

TermTable::TermTable() : Own(acquire()) {
  if (++Own.Stamp == 0)
    Own = {{}, 1};
}

TermTable::~TermTable() { --TablesInUse; }

} // namespace launchlint
