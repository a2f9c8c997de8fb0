// An absent function fills an output matrix.
#include <opencv2/imgproc.hpp> // Absent: cv::pyrUp doubles the size
__global__ void k() {}
void run(cv::Mat &src, cv::Mat &dst) {
  if (dst.cols < 1 || dst.cols > 1024) return;
  cv::pyrUp(src, dst);
  k<<<1, dst.cols>>>(); // BUG: undecided, block.x depends on 'dst.cols.x', which may be set by 'cv::pyrUp'
}
