void launchScale(int Gr, int Bl);
void scaleRow(int cols) { launchScale(1, cols); }
