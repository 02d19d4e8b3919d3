/* What the server counts. */
#pragma once

#include "http/routes.h"

typedef enum Closure { CLOSURE_TIMEOUT, CLOSURE_EVICTED, CLOSURE_SHUTDOWN, CLOSURE_COUNT } Closure;

enum { STATUS_COUNT = 13, LATENCY_BUCKETS = 12 };

typedef struct Metrics {
    atomic_uint_least64_t requests[ROUTE_LABELS][STATUS_COUNT];
    atomic_uint_least64_t latencies[LATENCY_BUCKETS], latency_sum;
    atomic_uint_least64_t refusals[ERROR_CODE_COUNT], closures[CLOSURE_COUNT];
} Metrics;
