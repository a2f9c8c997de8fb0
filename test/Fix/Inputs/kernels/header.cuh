#pragma once

// Sets element labels[row] of each row to `on`, and the others to `off`.
__global__ void oneHot(const int *labels, float *out, int classes, float on,
                       float off);
