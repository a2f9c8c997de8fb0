// += grows an absent container.
#include <QVector> // Absent: QVector::operator+= appends
__global__ void k() {}
void run(QVector<int> &v, const QVector<int> &more) {
  if (v.size() < 1 || v.size() > 1024) return;
  v += more;
  k<<<1, v.size()>>>(); // BUG: can-fail (1, 1, 1) (v.size(), 1, 1) 0
}
