int tilesFor(int rows);
void report();
