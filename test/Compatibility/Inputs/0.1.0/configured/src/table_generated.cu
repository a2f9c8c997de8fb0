__global__ void generated() {}
void runGenerated() { generated<<<1, 2048>>>(); }
