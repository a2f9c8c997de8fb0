// An absent function fills an output matrix.
#include <opencv2/imgproc.hpp> // Absent: cv::pyrUp doubles the size
__global__ void k() {}
void run(cv::Mat &src, cv::Mat &dst) {
  if (dst.cols < 1 || dst.cols > 1024) return;
  cv::pyrUp(src, dst);
  k<<<1, dst.cols>>>(); // BUG: can-fail (1, 1, 1) (dst.cols, 1, 1) 0
}
