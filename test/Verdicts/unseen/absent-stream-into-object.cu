// A stream operator refills an absent object.
#include <opencv2/videoio.hpp> // Absent: cap >> frame reads a frame of any size
__global__ void k() {}
void run(cv::VideoCapture &cap, cv::Mat &frame) {
  if (frame.cols < 1 || frame.cols > 1024) return;
  cap >> frame;
  k<<<1, frame.cols>>>(); // BUG: can-fail (1, 1, 1) (frame.cols, 1, 1) 0
}
