/* Standard output. When its reader has gone, the program ends quietly. */
#pragma once

#include "api/reply.h"

void output_reply(Reply *reply);
void output_problem(const Reply *reply, const Error *error);
void output_flush(void);
