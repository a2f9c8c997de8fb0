__global__ void scale() {}
void launchScale(int Gr, int Bl) { scale<<<Gr, Bl>>>(); }
