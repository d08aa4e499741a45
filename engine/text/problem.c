#include "text/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_at(Problem *problem, const char *at, const char *format, ...) {
    problem->at = at;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    return false;
}
