#include "store/replacing.h"

#include "base/array.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/say.h"
#include "record/log_write.h"

#include <inttypes.h>
#include <unistd.h>

#define EXAMPLE_OPENING "From a playtest, seed "

enum { SEAL_LENGTH = sizeof " [12345678]" - 1 };

typedef struct {
    dev_t device;
    ino_t inode;
} FileIdentity;

static struct {
    FileIdentity *items;
    int count;
    int capacity;
} inputs;

static void protect(FileIdentity file) {
    inputs.items =
        must_have(array_reserve(inputs.items, &inputs.capacity, inputs.count + 1, sizeof file));
    inputs.items[inputs.count++] = file;
}

void protect_input_path(const char *path) {
    struct stat status;
    if (path && stat(strcmp(path, "-") == 0 ? "/dev/stdin" : path, &status) == 0) {
        protect((FileIdentity){status.st_dev, status.st_ino});
    }
}

void protect_input_source(const Source *source) {
    if (source->on_disk) {
        protect((FileIdentity){source->device, source->inode});
    }
}

bool is_protected_input(const char *path) {
    struct stat status;
    if (!file_has_content(path) || stat(path, &status) != 0) {
        return false;
    }
    for (int i = 0; i < inputs.count; i++) {
        if (inputs.items[i].device == status.st_dev && inputs.items[i].inode == status.st_ino) {
            return true;
        }
    }
    return false;
}

static bool is_our_csv(const char *path) {
    Buffer start = {0};
    file_read(&start, path, (int)strlen(CSV_HEADER_START));
    const bool ours = strcmp(whole_text(&start), CSV_HEADER_START) == 0;
    buffer_destroy(&start);
    return ours;
}

const char *output_objection(const char *path) {
    static const char *const never_typed[] = {"html", "svg", "json", "jsonl", "net", NULL};
    const Slice extension = path_extension(path);
    if (is_protected_input(path)) {
        return "is an input";
    }
    if (!file_has_content(path) || slice_among(extension, never_typed) >= 0 ||
        (slice_is(extension, "csv") && is_our_csv(path))) {
        return NULL;
    }
    return "exists";
}

bool confirm_replacing(const char *path, const char *objection) {
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO)) {
        return false;
    }
    char answer[16] = "";
    print_clean_line(stderr, "%s %s. Replace it? [y/N]", path, objection);
    Slice rest = slice_of(fgets(answer, sizeof answer, stdin) ? answer : "");
    const Slice word = slice_word(&rest, " \r\n");
    return slice_is(word, "y") || slice_is(word, "yes");
}

static void write_seal(char seal[SEAL_LENGTH + 1], uint64_t sum) {
    snprintf(seal, SEAL_LENGTH + 1, " [%08" PRIx32 "]", (uint32_t)sum);
}

void example_add_note(Record *example, uint64_t seed, const char *finding) {
    Buffer text = {0};
    buffer_printf(&text, EXAMPLE_OPENING "%" PRIu64 ". %s [00000000]", seed, finding);
    must_succeed(node_add_note(&example->start, NOTE_ON_ITS_OWN_LINE, whole_slice(&text)));
    /* The checksum is of the log without it, so the note is cut short for a moment. */
    char *seal = strchr(example->start.notes->text, '\0') - SEAL_LENGTH;
    seal[0] = '\0';
    buffer_clear(&text);
    log_write(&text, example);
    write_seal(seal, checksum(whole_slice(&text)));
    buffer_destroy(&text);
}

bool is_untouched_example(const char *path) {
    Buffer file = {0};
    file_read(&file, path, MAX_FILE_BYTES);
    const char *text = whole_text(&file);
    const char *note = strstr(text, "\n# " EXAMPLE_OPENING);
    const char *end = note ? strchr(note + 1, '\n') : NULL;
    bool untouched = false;
    if (end) {
        const char *seal = end - SEAL_LENGTH;
        const uint64_t before = checksum((Slice){text, (int)(seal - text)});
        char expected[SEAL_LENGTH + 1];
        write_seal(expected, checksum_add(before, slice_from((Slice){text, file.length}, end)));
        untouched = memcmp(seal, expected, SEAL_LENGTH) == 0;
    }
    buffer_destroy(&file);
    return untouched;
}
