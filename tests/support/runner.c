#include "base/buffer.h"
#include "support/test.h"

#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_CASES = 4096, MOST_KEPT = 1 << 16, SECONDS_ALLOWED = 120 };

/* One run of one test. */
typedef struct {
    char suite[32];
    const TTest *test;
    int run;
} Case;

static Case cases[MOST_CASES];
static int case_count;
static char project[PATH_MAX];
static char build[PATH_MAX];
static char scratch[] = "/tmp/slither-test-XXXXXX";
static struct {
    void *thing;
    void (*release)(void *);
} kept[MOST_KEPT];
static int kept_count;

void *until_end(void *thing, void (*release)(void *)) {
    require(thing && kept_count < MOST_KEPT, "nothing to keep, or no room for it");
    kept[kept_count].thing = thing;
    kept[kept_count++].release = release;
    return thing;
}

char *text_of(const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return until_end(buffer_release(&text), free);
}

void check_text(const char *text, const char *part, bool wanted, const char *file, int line) {
    ck_assert_msg((strstr(text, part) != NULL) == wanted, "%s:%d: expected %s\"%s\" in:\n%.6000s",
                  file, line, wanted ? "" : "no ", part, text);
}

int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part)) {
        count++;
    }
    return count;
}

const char *in_project(const char *path) {
    return text_of("%s/%s", project, path);
}

const char *in_build(const char *path) {
    return text_of("%s/%s", build, path);
}

char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    require(file, "cannot read %s", path);
    Buffer text = {0};
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;) {
        buffer_add_bytes(&text, block, (int)count);
    }
    fclose(file);
    return until_end(buffer_release(&text), free);
}

void write_bytes(const char *path, const void *bytes, size_t count) {
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, count, file) == count && fclose(file) == 0, "cannot write %s",
            path);
}

void write_file(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

/* nohup and background jobs hand down ignored signals, which the program would respect. */
static void restore_signals(void) {
    const int inherited[] = {SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGPIPE};
    for (int i = 0; i < COUNT_OF(inherited); i++) {
        signal(inherited[i], SIG_DFL);
    }
}

static void set_up(void) {
    restore_signals();
    char *folder = text_of("%s/XXXXXX", scratch);
    require(mkdtemp(folder) && chdir(folder) == 0, "no scratch folder");
    setenv("HOME", folder, 1);
    setenv("XDG_STATE_HOME", text_of("%s/state", folder), 1);
    setenv("XDG_CACHE_HOME", text_of("%s/cache", folder), 1);
    setenv("PATH", text_of("%s:%s", build, getenv("PATH")), 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("INPUTRC", "/dev/null", 1);
    setenv("ASAN_OPTIONS", text_of("exitcode=%d", SANITIZER_STATUS), 1);
    setenv("UBSAN_OPTIONS", text_of("exitcode=%d", SANITIZER_STATUS), 1);
    unsetenv("NO_COLOR");
    unsetenv("COLUMNS");
    unsetenv("LINES");
}

static void tear_down(void) {
    while (kept_count > 0) {
        kept_count--;
        kept[kept_count].release(kept[kept_count].thing);
    }
}

static bool is_listed(const char *suite, const char *list) {
    Slice rest = slice_of(list ? list : "");
    bool listed = false;
    for (Slice word; (word = slice_word(&rest, ",")).length > 0;) {
        listed |= slice_is(word, suite);
    }
    return listed;
}

void test_enrol(const char *file, const TTest *test, int runs, bool is_long) {
    const char *sampled = getenv("SAMPLE_SUITE");
    const char *wanted = getenv("CK_RUN_SUITE");
    const char *unwanted = getenv("SKIP_SUITE");
    const char *base = strrchr(file, '/') + 1;
    for (int run = 0; run < runs && case_count < MOST_CASES; run++) {
        Case *added = &cases[case_count];
        *added = (Case){.test = test, .run = run};
        snprintf(added->suite, sizeof added->suite, "%.*s", (int)strcspn(base, "."), base);
        const bool left_out = is_listed(added->suite, unwanted) ||
                              ((is_long || run > 0) && is_listed(added->suite, sampled));
        case_count += wanted ? strcmp(wanted, added->suite) == 0 : !left_out;
    }
}

static bool passes(const Case *one) {
    Suite *suite = suite_create(one->suite);
    TCase *tests = tcase_create(one->suite);
    tcase_set_timeout(tests, SECONDS_ALLOWED);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, one->test, one->run, one->run + 1);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    const bool passed = srunner_ntests_run(runner) == 1 && srunner_ntests_failed(runner) == 0;
    if (!passed) {
        srunner_print(runner, CK_NORMAL);
    }
    srunner_free(runner);
    return passed;
}

/* Many tests wait on a terminal, so more run at once than there are cores. Counts those that pass.
 */
static int run_cases(void) {
    const long most = 2 * sysconf(_SC_NPROCESSORS_ONLN);
    int passed = 0;
    for (int next = 0, running = 0; next < case_count || running > 0;) {
        int status = 0;
        if (next < case_count && running < most) {
            const pid_t child = fork();
            if (child == 0) {
                const bool ok = passes(&cases[next]);
                fflush(stdout);
                _exit(ok ? EXIT_SUCCESS : EXIT_FAILURE);
            }
            running += child > 0;
            next++;
        } else if (wait(&status) > 0) {
            passed += WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
            running--;
        }
    }
    return passed;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *effect) {
    (void)status, (void)kind, (void)effect;
    remove(path);
    return 0;
}

int main(int count, char **arguments) {
    (void)count;
    if (!getcwd(project, sizeof project) || !realpath(dirname(arguments[0]), build) ||
        !mkdtemp(scratch)) {
        perror("run-tests");
        return EXIT_FAILURE;
    }
    check_set_max_msg_size(1 << 16);
    const int passed = run_cases();
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    printf("%d passed, %d failed\n", passed, case_count - passed);
    return passed > 0 && passed == case_count && case_count < MOST_CASES ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE;
}
