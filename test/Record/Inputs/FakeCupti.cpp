// Stands in for libcupti. It takes one subscriber, as the real one does.

#include "FakeCuda.h"
#include <stdlib.h>

using Callback = void(void *, Domain, unsigned, const void *);

static Callback *Subscriber;
static unsigned IsEnabled[8][1024];

static void deliver(Domain Group, unsigned Id, const void *Data) {
  if (Subscriber && IsEnabled[Group][Id])
    Subscriber(nullptr, Group, Id, Data);
}

extern "C" {
extern void (*Profiler)(Domain, unsigned, const void *);

int cuptiSubscribe(void **Handle, Callback *Function) {
  if (getenv("FAKE_CUPTI_FORBIDDEN"))
    return 35;
  if (Subscriber)
    return 39;
  *Handle = &Subscriber;
  Subscriber = Function;
  Profiler = deliver;
  return 0;
}

// Like an older CUPTI, it does not know the newest call.
int cuptiEnableCallback(unsigned Enable, void *, Domain Group, unsigned Id) {
  if (Group == Driver && Id == 723)
    return 1;
  IsEnabled[Group][Id] = Enable;
  return 0;
}

int cuptiGetCallbackState(unsigned *Enabled, void *, Domain Group,
                          unsigned Id) {
  *Enabled = IsEnabled[Group][Id];
  return Subscriber ? 0 : 15;
}

int cuptiGetResultString(int, const char **Name) {
  *Name = "CUPTI_ERROR_INSUFFICIENT_PRIVILEGES";
  return 0;
}

void cuptiFinalize() { Subscriber = nullptr; }
}
