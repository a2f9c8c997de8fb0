// The grid fits the data exactly, so the kernel tests no bound. It works in
// place: a block that ran twice would show.
#include "program.h"

const int HEADS = 3;
const int HEAD_SIZE = 64;

__global__ void addHeadBias(float *qkv, const float *bias) {
	int feature = blockIdx.x * HEAD_SIZE + threadIdx.x;
	qkv[(size_t)blockIdx.y * HEADS * HEAD_SIZE + feature] += bias[feature];
}

void addBias(float *qkv, const float *bias, int batch, int steps) {
	addHeadBias<<<dim3(HEADS, batch * steps), HEAD_SIZE>>>(qkv, bias);
}

void run_program(int batch, int steps) {
	auto values = randoms<float>((long)batch * steps * HEADS * HEAD_SIZE);
	const auto bias = randoms<float>(HEADS * HEAD_SIZE);
	float *qkv = upload(values), *dBias = upload(bias);
	while (again())
		addBias(qkv, dBias, batch, steps);
	for (size_t i = 0; i < values.size(); ++i)
		values[i] += bias[i % bias.size()];
	expect(qkv, values);
}
