//===- backtrace.h - libbacktrace as GCC's libstdc++exp.a has it ----------===//
//
// For utils/build-wheel alone. conda-forge has libbacktrace only inside that
// archive, where its names have a prefix and it has no header. These are the
// functions that launchlint-record calls.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_CMAKE_WHEEL_BACKTRACE_H
#define LAUNCHLINT_CMAKE_WHEEL_BACKTRACE_H

#include <cstdint>

struct backtrace_state;

using BacktraceOnError = void (*)(void *Data, const char *Message, int Errno);
using BacktraceOnLine = int (*)(void *Data, uintptr_t Address, const char *File,
                                int Line, const char *Function);
using BacktraceOnSymbol = void (*)(void *Data, uintptr_t Address,
                                   const char *Name, uintptr_t Start,
                                   uintptr_t Size);

backtrace_state *
backtrace_create_state(const char *File, int threaded, BacktraceOnError,
                       void *Data) __asm__("__glibcxx_backtrace_create_state");
int backtrace_pcinfo(backtrace_state *, uintptr_t Address, BacktraceOnLine,
                     BacktraceOnError,
                     void *Data) __asm__("__glibcxx_backtrace_pcinfo");
int backtrace_syminfo(backtrace_state *, uintptr_t Address, BacktraceOnSymbol,
                      BacktraceOnError,
                      void *Data) __asm__("__glibcxx_backtrace_syminfo");

#endif // LAUNCHLINT_CMAKE_WHEEL_BACKTRACE_H
