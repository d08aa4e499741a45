#include "base/problem.h"

#include "base/utf8.h"

bool problem_at(Problem *problem, const char *at, const char *format, ...) {
    problem->at = at;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    return false;
}
