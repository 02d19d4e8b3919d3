/* An answer given as chat messages: {"role":"assistant","content":...}, or a list of them. */
#pragma once

#include "api/fields.h"

/* A list counts if its first item is a message. Only the work's error makes this return false. */
bool chat_detect(const Field *moves, bool *is_chat);

/* Appends the content of the last message by the assistant to `text`. `has_text` is false if there
 * is no such message, or its content is null. */
bool chat_read(const Field *moves, Buffer *text, bool *has_text);
