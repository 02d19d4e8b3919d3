#include "http/routes.h"

enum { LABEL_OTHER, LABEL_ASSETS };

static const struct {
    const char *path;
    RouteKind kind;
} fixed[FIXED_ROUTE_LABELS] = {
    {"other", ROUTE_NONE},          {"/assets", ROUTE_NONE},        {"/", ROUTE_ASSET},
    {"/openapi.yaml", ROUTE_ASSET}, {"/openapi.json", ROUTE_ASSET}, {"/health", ROUTE_HEALTH},
    {"/metrics", ROUTE_METRICS},    {"/embed", ROUTE_ASSET},        {"/docs", ROUTE_ASSET},
};

/* Solving has no name of its own in a path. */
static Route find_puzzle_route(Span path) {
    const char *slash = memchr(path.at, '/', span_length(path));
    Span name = {path.at, slash ? slash : path.end};
    for (size_t puzzle = 0; puzzle < puzzle_count; puzzle++) {
        if (!span_equals(name, puzzle_apis[puzzle]->name))
            continue;
        for (size_t i = 0; i < OPERATION_COUNT; i++)
            if (operations[i] == &solve_operation
                    ? !slash
                    : slash && span_equals((Span){slash + 1, path.end}, operations[i]->name))
                return (Route){ROUTE_PUZZLE,  FIXED_ROUTE_LABELS + puzzle * OPERATION_COUNT + i,
                               NULL,          puzzle_apis[puzzle],
                               operations[i], false};
    }
    return (Route){0};
}

static const Asset *find_asset(Span path) {
    for (const Asset *asset = assets; asset->path; asset++)
        if (span_equals(path, asset->path))
            return asset;
    return NULL;
}

Route route_find(Span path) {
    if (!span_starts_with(path, "/"))
        return (Route){0};
    bool ends_in_slash = span_length(path) > 1 && path.end[-1] == '/';
    path.end -= ends_in_slash;
    Route route = find_puzzle_route((Span){path.at + 1, path.end});
    if (route.kind == ROUTE_PUZZLE)
        return route;
    route.asset = find_asset(path);
    for (size_t label = 0; label < FIXED_ROUTE_LABELS; label++)
        if (fixed[label].kind != ROUTE_NONE && span_equals(path, fixed[label].path))
            return (Route){.kind = fixed[label].kind,
                           .label = label,
                           .asset = route.asset,
                           .ends_in_slash = ends_in_slash};
    return route.asset ? (Route){.kind = ROUTE_ASSET, .label = LABEL_ASSETS, .asset = route.asset}
                       : route;
}

void route_write_label(Buffer *out, size_t label) {
    if (label < FIXED_ROUTE_LABELS) {
        buffer_puts(out, fixed[label].path);
        return;
    }
    const Operation *operation = operations[(label - FIXED_ROUTE_LABELS) % OPERATION_COUNT];
    buffer_printf(out, "/%s", puzzle_apis[(label - FIXED_ROUTE_LABELS) / OPERATION_COUNT]->name);
    if (operation != &solve_operation)
        buffer_printf(out, "/%s", operation->name);
}

const char *route_methods(const Route *route) {
    if (route->kind == ROUTE_NONE || (route->kind == ROUTE_PUZZLE && !route->operation->needs_body))
        return "GET, HEAD, POST, OPTIONS";
    return route->kind == ROUTE_PUZZLE ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

static void fail_not_found(const char *path, Error *error) {
    char storage[420];
    Buffer known = FIXED_BUFFER(storage);
    for (size_t label = LABEL_ASSETS + 1; label < route_label_count(); label++) {
        buffer_puts(&known, label == LABEL_ASSETS + 1     ? "GET "
                            : label == FIXED_ROUTE_LABELS ? "; POST "
                                                          : ", ");
        route_write_label(&known, label);
    }
    fail(error, ERROR_NOT_FOUND, "There is no route %s. The routes are %.*s.",
         excerpt(span_of(path)).text, (int)known.length, storage);
}

void route_check(const Route *route, Method kind, const char *method, const char *path,
                 Error *error) {
    bool posts = route->kind == ROUTE_PUZZLE;
    if (kind == METHOD_PREFLIGHT)
        return;
    if (route->kind == ROUTE_NONE)
        fail_not_found(path, error);
    else if (kind == METHOD_FETCH ? posts && route->operation->needs_body
                                  : !posts || kind != METHOD_POST)
        fail(error, ERROR_METHOD_NOT_ALLOWED, "%s takes %s, not %s.", excerpt(span_of(path)).text,
             posts ? "POST with a body (curl -d)" : "GET", excerpt(span_of(method)).text);
}
