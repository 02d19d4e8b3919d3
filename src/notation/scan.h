/* Passes over text that is not yet tokens. The work pays for them, and they end if it stops. */
#pragma once

#include "base/buffer.h"

/* Where `mark` first is, or else the end. */
const char *scan_find(Span text, const char *mark, Work *work);

/* Just after the bracket that closes the text's first character, or NULL. */
const char *scan_closing(Span text, Work *work);

/* Korean, Japanese and Chinese keyboards can type ASCII in full-width forms. This is the text with
 * those as ASCII: itself, or a copy that replaces what `copy` held, or nothing if that fails. */
Span scan_narrow(Span text, Buffer *copy);
