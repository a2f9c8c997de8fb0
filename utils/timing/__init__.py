"""What benchmark.py and growth.py measure with."""
