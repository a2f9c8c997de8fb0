void report() {}
