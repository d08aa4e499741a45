/* Check, with tests that enrol themselves so that none can be written and forgotten. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include "base/util.h"

#include <check.h>
#include <stdbool.h>

/* Apart from the program's own statuses, so that no finding passes for a refusal. */
enum { SANITIZER_STATUS = 99 };

/* Each file is a suite, named after it. */
void test_enrol(const char *file, const TTest *test, int runs, bool is_long);

#define ENROLLED_TEST(name, runs, is_long)                                                         \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void enrol_##name(void) {                                  \
        test_enrol(__FILE__, name, runs, is_long);                                                 \
    }                                                                                              \
    START_TEST(name)

/* Runs `runs` times, with `_i` counting from 0. */
#define TEST_EACH(name, runs) ENROLLED_TEST(name, runs, false)
#define TEST(name) ENROLLED_TEST(name, 1, false)
/* The suites in SAMPLE_SUITE leave these out, and run each of the others only once. */
#define LONG_TEST(name) ENROLLED_TEST(name, 1, true)

#define assert_has(text, part) check_text(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text(text, part, false, __FILE__, __LINE__)

/* For hot loops, where Check's passing assertions cost too much. */
#define require(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))

void check_text(const char *text, const char *part, bool wanted, const char *file, int line);
int count_of(const char *text, const char *part);

/* Has `release` called on it when the test ends, and returns it. */
void *until_end(void *thing, void (*release)(void *));

/* Text that lasts until the test ends. */
PRINTF_LIKE(1) char *text_of(const char *format, ...);

/* Each test runs in an empty folder of its own, so these find the project and the build. */
const char *in_project(const char *path);
const char *in_build(const char *path);

char *read_file(const char *path);
void write_file(const char *path, const char *text);
void write_bytes(const char *path, const void *bytes, size_t count);

#endif
