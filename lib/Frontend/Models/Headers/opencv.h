//===- opencv.h - OpenCV's matrices and rounding helpers -------*- C++ -*-===//

namespace cv {

struct Size {
  int width, height;

  Size(int w, int h) : width(w), height(h) {}
  int area() const { return width * height; }
  bool empty() const { return width <= 0 || height <= 0; }

  bool operator==(const Size &other) const {
    return width == other.width && height == other.height;
  }
  bool operator!=(const Size &other) const { return !(*this == other); }
  Size operator+(const Size &other) const {
    return Size(width + other.width, height + other.height);
  }
  Size operator-(const Size &other) const {
    return Size(width - other.width, height - other.height);
  }
  Size operator*(int factor) const {
    return Size(width * factor, height * factor);
  }
  Size operator/(int divisor) const {
    return Size(width / divisor, height / divisor);
  }
  Size &operator+=(const Size &other) { return *this = *this + other; }
  Size &operator-=(const Size &other) { return *this = *this - other; }
  Size &operator*=(int factor) { return *this = *this * factor; }
  Size &operator/=(int divisor) { return *this = *this / divisor; }
};

struct Mat {
  int rows, cols;
  long channels_, depth_;

  Mat(int r, int c, launchlint::any type, ...) { create(r, c, type); }
  void create(int r, int c, launchlint::any /*type*/) {
    rows = r;
    cols = c;
    channels_ = launchlint::unknown();
    depth_ = launchlint::unknown();
  }
  void create(const Size &extent, launchlint::any type) {
    create(extent.height, extent.width, type);
  }

  int channels() const { return launchlint::within(channels_, 1, 512); }
  int depth() const { return launchlint::within(depth_, 0, 7); }
  Size size() const { return Size(cols, rows); }
  bool empty() const { return rows == 0 || cols == 0; }
  Mat clone() const { return *this; }

  Mat reshape(int count, int new_rows = 0) const {
    Mat result = launchlint::unknown();
    result.depth_ = depth();
    // With several channels, the rows change if the width does not divide.
    if (launchlint::is_constant(count) && count == 1 && new_rows == 0) {
      result.rows = rows;
      result.cols = cols * channels();
      result.channels_ = 1;
    }
    return result;
  }
  Mat rowRange(int begin, int end) const {
    Mat result = *this;
    result.rows = end - begin;
    if (launchlint::is_constant(end - begin) && end == begin)
      result.cols = 0;
    return result;
  }
  Mat colRange(int begin, int end) const {
    Mat result = *this;
    result.cols = end - begin;
    if (launchlint::is_constant(end - begin) && end == begin)
      result.rows = 0;
    return result;
  }
  Mat row(int y) const { return rowRange(y, y + 1); }
  Mat col(int x) const { return colRange(x, x + 1); }
};

namespace cuda {

using GpuMat = Mat;

struct PtrStepSz {
  int rows, cols;

  PtrStepSz(int r, int c, launchlint::any /*data*/, launchlint::any /*step*/)
      : rows(r), cols(c) {}
  PtrStepSz(const PtrStepSz &other) : rows(other.rows), cols(other.cols) {}
  PtrStepSz(const Mat &m) : rows(m.rows), cols(m.cols) {}
};
using PtrStepSzb = PtrStepSz;
using PtrStepSzus = PtrStepSz;
using PtrStepSzi = PtrStepSz;
using PtrStepSzf = PtrStepSz;

inline void ensureSizeIsEnough(int rows, int cols, launchlint::any type,
                               Mat &m) {
  m.create(rows, cols, type);
}
inline void createContinuous(int rows, int cols, launchlint::any type, Mat &m) {
  m.create(rows, cols, type);
}

inline Mat getInputMat(launchlint::any array, launchlint::any /*stream*/) {
  return array;
}
inline Mat getOutputMat(launchlint::any /*array*/, int rows, int cols,
                        launchlint::any type, launchlint::any /*stream*/) {
  return Mat(rows, cols, type);
}
inline Mat getOutputMat(launchlint::any /*array*/, const Size &extent,
                        launchlint::any type, launchlint::any /*stream*/) {
  return Mat(extent.height, extent.width, type);
}

namespace device {
inline int divUp(int total, int grain) { return (total + grain - 1) / grain; }
} // namespace device

} // namespace cuda

inline long divUp(long total, long grain) {
  return (total + grain - 1) / grain;
}

} // namespace cv

inline void CV_Error(...) { launchlint::fail(); }
