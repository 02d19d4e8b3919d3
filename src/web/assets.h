/* The files that the build embeds in the binary: the playground and openapi.yaml. */
#pragma once

#include <stddef.h>

/* Each kind has its own content security policy. */
typedef enum AssetKind { ASSET_PLAIN, ASSET_EMBEDDED, ASSET_REFERENCE } AssetKind;

typedef struct Asset {
    const char *path, *type;
    const unsigned char *bytes;
    size_t size;
    AssetKind kind;
} Asset;

/* Ends with an entry whose path is NULL. */
extern const Asset assets[];
