__global__ void apart() {}
