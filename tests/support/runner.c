#include "support/test.h"

#include "text/buffer.h"

#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <unistd.h>

enum { MOST_KEPT = 1 << 16, SECONDS_ALLOWED = 120 };

static SRunner *runner;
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

static void set_up(void) {
    char *folder = text_of("%s/XXXXXX", scratch);
    require(mkdtemp(folder) && chdir(folder) == 0, "no scratch folder");
    setenv("HOME", folder, 1);
    setenv("XDG_STATE_HOME", text_of("%s/state", folder), 1);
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

void test_enrol(const char *file, const TTest *test, int runs) {
    static const char *last_file = "";
    static TCase *tests;
    static char names[256][64];
    static int suites;
    if (!runner) {
        runner = srunner_create(NULL);
    }
    if (strcmp(file, last_file) != 0) {
        const char *base = strrchr(file, '/') + 1;
        char *name = names[suites++];
        snprintf(name, sizeof names[0], "%.*s", (int)strcspn(base, "."), base);
        Suite *suite = suite_create(name);
        tests = tcase_create(name);
        tcase_set_tags(tests, name);
        tcase_set_timeout(tests, SECONDS_ALLOWED);
        tcase_add_checked_fixture(tests, set_up, tear_down);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
        last_file = file;
    }
    tcase_add_loop_test(tests, test, 0, runs);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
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
    srunner_run_all(runner, CK_ENV);
    const int run = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    printf("%d passed, %d failed\n", run - failed, failed);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
