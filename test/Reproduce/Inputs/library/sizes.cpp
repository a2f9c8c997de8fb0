#include "sizes.h"

void note();

int tilesFor(int rows) {
  note();
  return (rows + 1) / 2;
}
