// Single threads return early, and none waits for another.
#include "program.h"
#include <cstdio>
#include <cstdlib>

#define REQUIRE(condition, message)                                            \
  do {                                                                         \
    if (!(condition)) {                                                        \
      fprintf(stderr, "%s\n", message);                                        \
      exit(1);                                                                 \
    }                                                                          \
  } while (0)

static const int kVocabulary = 50;
static const int kPadding = 0;

__global__ void lookup(const int *tokens, const float *table, float *out,
                       int numTokens, int dim) {
  const int token = blockIdx.y;
  const int d = blockIdx.x * blockDim.x + threadIdx.x;
  if (d >= dim)
    return;
  const int id = tokens[token];
  if (id == kPadding)
    return; // The caller has cleared the output.
  out[(size_t)token * dim + d] = table[id * dim + d];
}

void embed(const int *tokens, const float *table, float *out, int numTokens,
           int dim) {
  REQUIRE(dim >= 1 && dim <= 16384, "unsupported embedding size");
  dim3 grid((dim + 127) / 128, numTokens);
  lookup<<<grid, 128>>>(tokens, table, out, numTokens, dim);
}

void run_program(int numTokens, int dim) {
  const auto tokens = randoms<int>(numTokens, kVocabulary);
  const auto table = randoms<float>((long)kVocabulary * dim);
  int *dTokens = upload(tokens);
  float *dTable = upload(table), *out = zeros<float>((long)numTokens * dim);
  while (again())
    embed(dTokens, dTable, out, numTokens, dim);
  std::vector<float> want((long)numTokens * dim);
  for (long t = 0; t < numTokens; ++t)
    for (int d = 0; d < dim && tokens[t] != kPadding; ++d)
      want[t * dim + d] = table[tokens[t] * dim + d];
  expect(out, want);
}
