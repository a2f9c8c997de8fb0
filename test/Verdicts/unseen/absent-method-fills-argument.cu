// A method of an absent class fills an absent argument.
#include <opencv2/features2d.hpp> // Absent: compute(img, desc) sizes desc
__global__ void k() {}
void run(Extractor &e, cv::Mat &img, cv::Mat &desc) {
  if (desc.rows != 0) return;
  e.compute(img, desc);
  if (desc.rows > 0)
    k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
