#include "bench/harness.h"

#include "config/rules_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Rules *variant(const char *name, const char *const *changes) {
    RulesRequest request = {.name = name, .assignments = changes};
    while (changes && changes[request.assignment_count]) {
        request.assignment_count++;
    }
    Diagnostics diagnostics = {0};
    Rules *rules = rules_load(request, &diagnostics);
    insist(rules, buffer_text(&diagnostics.text));
    diagnostics_destroy(&diagnostics);
    return rules;
}

/* In a process of its own, whose only child is the program, so that the peak is the program's. */
static void supervise(const char *const *arguments, FILE *in, FILE *out, FILE *result) {
    const double start = seconds_now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(in), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(out), STDERR_FILENO);
        execvp(arguments[0], (char *const *)arguments);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    struct rusage used;
    waitpid(child, &status, 0);
    getrusage(RUSAGE_CHILDREN, &used);
    const Usage usage = {seconds_now() - start, (double)used.ru_maxrss / 1024, 0};
    _exit(status == 0 && write(fileno(result), &usage, sizeof usage) > 0 ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE);
}

Usage run_program(const char *const *arguments, const char *input, const char *label) {
    FILE *in = tmpfile();
    FILE *out = tmpfile();
    FILE *result = tmpfile();
    insist(in && out && result && fputs(input, in) >= 0 && fseek(in, 0, SEEK_SET) == 0,
           "temporary files");
    const pid_t supervisor = fork();
    if (supervisor == 0) {
        supervise(arguments, in, out, result);
    }
    int status = -1;
    Usage usage;
    waitpid(supervisor, &status, 0);
    insist(status == 0 && pread(fileno(result), &usage, sizeof usage, 0) > 0, arguments[0]);
    rewind(out);
    for (char line[4096]; label && fgets(line, sizeof line, out);) {
        if (strstr(line, label)) {
            usage.number = strtod(strstr(line, label) + strlen(label), NULL);
        }
    }
    insist(!label || usage.number > 0, label);
    fclose(in);
    fclose(out);
    fclose(result);
    return usage;
}

bool program_succeeds(const char *const *arguments) {
    FILE *nothing = tmpfile();
    insist(nothing, "a temporary file");
    const pid_t supervisor = fork();
    if (supervisor == 0) {
        supervise(arguments, nothing, nothing, nothing);
    }
    int status = -1;
    waitpid(supervisor, &status, 0);
    fclose(nothing);
    return status == 0;
}
