#include "support/program.h"

#include "base/buffer.h"
#include "support/test.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

Ran run(const char *format, ...) {
    Buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&command, format, arguments);
    va_end(arguments);
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open(".out", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDOUT_FILENO);
        dup2(open(".err", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", buffer_text(&command), NULL);
        _exit(127);
    }
    buffer_destroy(&command);
    int status = 0;
    require(child > 0 && waitpid(child, &status, 0) == child, "cannot run a shell");
    return (Ran){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                 read_file(".out"), read_file(".err")};
}

const char *output_of(const char *command) {
    const Ran ran = run("%s", command);
    ck_assert_msg(ran.status == 0, "%s gave status %d:\n%.4000s", command, ran.status, ran.err);
    return ran.out;
}

static void release_json(void *json) {
    json_decref(json);
}

json_t *json_from(const char *command) {
    json_t *json = json_loads(output_of(command), 0, NULL);
    require(json, "%s did not print JSON", command);
    return until_end(json, release_json);
}

void assert_fails(const char *command, int status, const char *message) {
    const Ran ran = run("%s", command);
    ck_assert_msg(ran.status == status, "%s gave status %d:\n%.4000s", command, ran.status,
                  ran.err);
    assert_has(ran.err, message);
}

json_t *member(json_t *json, const char *path) {
    Slice rest = slice_of(path);
    for (Slice name; (name = slice_word(&rest, ".")).length > 0;) {
        int index = 0;
        json = slice_to_int(name, 0, 1 << 20, &index)
                   ? json_array_get(json, (size_t)index)
                   : json_object_getn(json, name.at, (size_t)name.length);
    }
    require(json, "there is no %s", path);
    return json;
}

long long integer_at(json_t *json, const char *path) {
    require(json_is_integer(member(json, path)), "%s is not an integer", path);
    return json_integer_value(member(json, path));
}

const char *string_at(json_t *json, const char *path) {
    require(json_is_string(member(json, path)), "%s is not a string", path);
    return json_string_value(member(json, path));
}

int plies_in(const char *path) {
    return (int)integer_at(json_from(text_of("slither show %s --format json", path)), "ply");
}
