#include "puzzles/list.h"
PUZZLE(tiles)
