/* Replaces the wanted amount by the closest one that can be reached. */
#pragma once

#include "puzzles/jugs/rules.h"

bool jugs_choose_closest(Puzzle *puzzle, Work *work);
