/* Finds the part of a text that is its answer, leaving out drafts. */
#pragma once

#include "notation/line.h"

/* `line` is scratch space. Only the work's error makes this return false. */
bool answer_find(Transcript *transcript, Line *line, Span text, Span *answer);
