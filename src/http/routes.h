/* Which paths exist, and what each is. */
#pragma once

#include "api/call.h"
#include "web/assets.h"

typedef enum RouteKind {
    ROUTE_NONE,
    ROUTE_HEALTH,
    ROUTE_METRICS,
    ROUTE_ASSET,
    ROUTE_PUZZLE
} RouteKind;

/* Routes are numbered for metrics, so that no caller can make up a label. */
enum { FIXED_ROUTE_LABELS = 9, ROUTE_LABELS = FIXED_ROUTE_LABELS + PUZZLES_MAX * OPERATION_COUNT };

typedef struct Route {
    RouteKind kind;
    size_t label;
    const Asset *asset;
    const PuzzleApi *api;
    const Operation *operation;
    bool ends_in_slash;
} Route;

static inline size_t route_label_count(void) {
    return FIXED_ROUTE_LABELS + puzzle_count * OPERATION_COUNT;
}

Route route_find(Span path);
void route_write_label(Buffer *out, size_t label);

typedef enum Method { METHOD_POST, METHOD_FETCH, METHOD_PREFLIGHT, METHOD_OTHER } Method;

static inline Method method_named(const char *name) {
    return strcmp(name, "POST") == 0                               ? METHOD_POST
           : strcmp(name, "GET") == 0 || strcmp(name, "HEAD") == 0 ? METHOD_FETCH
           : strcmp(name, "OPTIONS") == 0                          ? METHOD_PREFLIGHT
                                                                   : METHOD_OTHER;
}

/* The value of Allow. */
const char *route_methods(const Route *route);

/* Sets the error if the route is unknown or does not take the method. */
void route_check(const Route *route, Method kind, const char *method, const char *path,
                 Error *error);
