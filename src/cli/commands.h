/* The subcommands. Each takes the arguments after its name and returns the exit status. */
#pragma once

#include "api/call.h"

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

/* Both lists end in NULL. */
int command_serve(char **arguments);
int command_healthcheck(char **arguments);
int command_judge(char **arguments);
int command_call(const Operation *operation, char **arguments);

void print_help(void);

/* Prints one line on standard error, and returns false. */
PRINTF_LIKE(1) bool complain(const char *format, ...);

/* Takes the puzzle's name off the arguments, or complains and returns NULL. */
const PuzzleApi *take_puzzle(char ***arguments);
