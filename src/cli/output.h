/* Standard output. When its reader has gone, the program ends quietly. */
#pragma once

#include "api/reply.h"

/* Makes the writes fewer, for a command that flushes before it waits. */
void output_buffer(void);

void output_reply(Reply *reply);
void output_problem(const Reply *reply, const Error *error);
void output_flush(void);
