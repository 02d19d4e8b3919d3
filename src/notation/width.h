/* Korean, Japanese and Chinese keyboards can type every ASCII character in a full-width form. */
#pragma once

#include "base/buffer.h"

/* The text with those forms as ASCII: itself if it has none, or else a copy that replaces what
 * `copy` held. It is empty if the copy fails, which is the work's error. */
Span width_narrow(Span text, Buffer *copy);
