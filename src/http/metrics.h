/* Counters in the Prometheus text format. Every label value is fixed at build time. */
#pragma once

#include "http/service.h"

void metrics_count(Metrics *metrics, size_t route_label, unsigned status, ErrorCode code,
                   Nanoseconds latency);

void metrics_write(Service *service, Buffer *out);
