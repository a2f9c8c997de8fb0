int tilesFor(int rows);
void report();

struct Shape {
  Shape();
  int rows;
};
