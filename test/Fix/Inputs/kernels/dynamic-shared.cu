// A filter that keeps its span and a halo in dynamic shared memory.
#include "program.h"

#define TAPS 5

__global__ void fir_kernel(const float *signal, const float *taps,
                           float *filtered, int length)
{
    extern __shared__ float span[];

    const int channel = blockIdx.y;
    const int first = blockIdx.x * blockDim.x;
    const float *row = signal + (size_t)channel * length;

    for (int i = threadIdx.x; i < blockDim.x + TAPS - 1; i += blockDim.x)
    {
        span[i] = first + i < length ? row[first + i] : 0.f;
    }
    __syncthreads();

    if (first + threadIdx.x < length)
    {
        float sum = 0.f;
#pragma unroll
        for (int k = 0; k < TAPS; k++)
        {
            sum += taps[channel * TAPS + k] * span[threadIdx.x + k];
        }
        filtered[(size_t)channel * length + first + threadIdx.x] = sum;
    }
}

void fir(const float *signal, const float *taps, float *filtered, int channels,
         int length)
{
    const int threads = 96;
    const size_t bytes = (threads + TAPS - 1) * sizeof(float);
    dim3 grid((length + threads - 1) / threads, channels);
    fir_kernel<<<grid, threads, bytes>>>(signal, taps, filtered, length);
}

void run_program(int channels, int length)
{
    const auto signal = randoms<float>((long)channels * length);
    const auto taps = randoms<float>((long)channels * TAPS);
    float *d_signal = upload(signal), *d_taps = upload(taps);
    float *filtered = zeros<float>(signal.size());
    while (again())
        fir(d_signal, d_taps, filtered, channels, length);
    std::vector<float> want(signal.size());
    for (long c = 0; c < channels; c++)
        for (int i = 0; i < length; i++)
            for (int k = 0; k < TAPS && i + k < length; k++)
                want[c * length + i] += taps[c * TAPS + k] * signal[c * length + i + k];
    expect(filtered, want);
}
