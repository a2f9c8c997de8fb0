// An absent function fills a matrix that was empty.
#include <opencv2/imgproc.hpp> // Absent: cv::cvtColor allocates dst with the size of src
__global__ void k() {}
void run(cv::Mat &src, cv::Mat &dst) {
  if (dst.rows != 0 || src.rows < 1) return;
  cv::cvtColor(src, dst, cv::COLOR_BGR2GRAY);
  k<<<dst.rows, 32>>>(); // OK: undecided, grid.x depends on 'dst.rows', which may be set by 'cv::cvtColor'
}
