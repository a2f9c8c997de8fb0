"""Prints a CUDA file that is large in one way: shapes.py SHAPE SIZE."""

import sys
from collections.abc import Iterator


def launches(size: int) -> Iterator[str]:
    """Many launches, of which only the last is faulty."""
    for i in range(1, size):
        yield f"void f{i}(int n) {{ k<<<(n + {i}) / {i + 1}, 256>>>(); }}"
    yield "void last(int n) { k<<<dim3(1, n), 256>>>(); }"


def branches(size: int) -> Iterator[str]:
    """2^size paths to a launch that passes, and to one that does not."""
    yield "void f(const bool *flags, int n) { int threads = 1;"
    for i in range(size):
        yield f"if (flags[{i}]) ++threads;"
    yield "k<<<1, threads>>>();"
    yield "k<<<dim3(1, n), 32>>>(); }"


def alternatives(size: int) -> Iterator[str]:
    """A chain of `else if`, each with a launch. Only the last is faulty."""
    yield "void f(int kind, int n) { if (kind < 0) return;"
    for i in range(1, size):
        yield f"else if (kind == {i}) k<<<(n + {i}) / {i + 1}, 256>>>();"
    yield f"else if (kind == {size}) k<<<dim3(1, n), 256>>>(); }}"


def checks(size: int) -> Iterator[str]:
    """Each launch is followed by a check that exits. Only the last is faulty."""
    yield "void f(int n) {"
    for i in range(1, size):
        yield f"k<<<(n + {i}) / {i + 1}, 256>>>(); if (cudaGetLastError()) exit(1);"
    yield "k<<<dim3(1, n), 256>>>(); }"


def faulty_alternatives(size: int) -> Iterator[str]:
    """A chain of `else if`, each with a launch that can fail."""
    yield "void f(int m, int r) { if (m < 0) return;"
    for i in range(1, size + 1):
        yield f"else if (m == {i}) k<<<dim3(1, (r + {i} - 1) / {i}), 256>>>();"
    yield "}"


def faulty_checks(size: int) -> Iterator[str]:
    """Each launch can fail, and is followed by a check that exits."""
    yield "void f(int r) {"
    for i in range(1, size + 1):
        yield f"k<<<dim3(1, (r + {i} - 1) / {i}), 256>>>();"
        yield "if (cudaGetLastError()) exit(1);"
    yield "}"


def callers(size: int) -> Iterator[str]:
    """Many callers of one launch, of which only the last is faulty."""
    yield "static void launch(int n, int threads) { k<<<n, threads>>>(); }"
    for i in range(1, size):
        yield f"void f{i}(int n) {{ launch(n + {i}, 256); }}"
    yield "void last(int n) { launch(n, 1025); }"


def chain(size: int) -> Iterator[str]:
    """Each call adds a thread, and the last is one too many."""
    yield "void f0(int threads) { k<<<1, threads>>>(); }"
    for i in range(1, size + 1):
        yield f"void f{i}(int threads) {{ f{i - 1}(threads + 1); }}"
    yield f"void top() {{ f{size}({1025 - size}); }}"


def instantiations(size: int) -> Iterator[str]:
    """Only the last instantiation is faulty."""
    yield f"template <int N> void f() {{ k<<<N, N < {size} ? 1024 : 1025>>>(); }}"
    for i in range(1, size + 1):
        yield f"template void f<{i}>();"


def loop(size: int) -> Iterator[str]:
    """A launch in each turn of a long loop, and a faulty one after it."""
    yield f"void f() {{ for (long i = 0; i < {size}; ++i) k<<<i + 1, 32>>>();"
    yield "k<<<1, 1025>>>(); }"


def recursion(size: int) -> Iterator[str]:
    """A block of one thread, which takes 2^size calls to work out."""
    yield "static int one(int d) { return d ? one(d - 1) * one(d - 1) : 1; }"
    yield f"void f() {{ k<<<1, one({size})>>>(); }}"


def tree(size: int) -> Iterator[str]:
    """A struct of 2^size fields, which takes a step a level to make."""
    yield "template <int N> struct T { T<N - 1> a, b; };"
    yield "template <> struct T<0> { int n; };"
    yield "void f(int n) { T<0> t0{n};"
    for i in range(1, size + 1):
        yield f"T<{i}> t{i}; t{i}.a = t{i}.b = t{i - 1};"
    yield f"T<{size}> other; if (n > 9) other = t{size};"
    yield "k<<<dim3(1, n), 32>>>(); }"


SHAPES = [
    launches,
    branches,
    alternatives,
    checks,
    faulty_alternatives,
    faulty_checks,
    callers,
    chain,
    instantiations,
    loop,
    recursion,
    tree,
]
KERNEL = "__global__ void k() {}"


def main() -> None:
    shape = {shape.__name__: shape for shape in SHAPES}[sys.argv[1]]
    print(KERNEL, *shape(int(sys.argv[2])), sep="\n")


if __name__ == "__main__":
    main()
