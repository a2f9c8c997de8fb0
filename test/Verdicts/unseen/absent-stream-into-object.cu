// A stream operator refills an absent object.
#include <opencv2/videoio.hpp> // Absent: cap >> frame reads a frame of any size
__global__ void k() {}
void run(cv::VideoCapture &cap, cv::Mat &frame) {
  if (frame.cols < 1 || frame.cols > 1024) return;
  cap >> frame;
  k<<<1, frame.cols>>>(); // BUG: undecided, block.x depends on 'frame.cols.x', which may be set by 'cap >> frame'
}
