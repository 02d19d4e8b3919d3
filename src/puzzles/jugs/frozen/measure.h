/* Finds the optimum of a drawn puzzle without the solvers, so that they can change. */
#pragma once

#include "engine/frozen/generate.h"

/* Concludes the drawing with the fewest moves from empty jugs. */
bool measure_two_jugs(Drawing *drawing);

/* Concludes the drawing if a short search shows that there is no solution. The target must fit the
 * jugs. */
bool measure_many_jugs(Drawing *drawing, Work *work);
