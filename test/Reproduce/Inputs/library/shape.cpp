#include "sizes.h"

Shape::Shape() : rows(1) {}
