#include <cublas_v2.h>

void note() {}
