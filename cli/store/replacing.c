#include "store/replacing.h"

#include "import/load.h"
#include "os/files.h"
#include "record/kinship.h"
#include "record/log_write.h"
#include "store/file_contents.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define EXAMPLE_OPENING "From a playtest"

enum { MOST_INPUTS = 1024, SEAL_LENGTH = sizeof " [12345678]" - 1 };

static struct {
    dev_t device;
    ino_t inode;
} inputs[MOST_INPUTS];
static int input_count;

static bool is_input(dev_t device, ino_t inode) {
    bool found = false;
    for (int i = 0; i < input_count; i++) {
        found |= inputs[i].device == device && inputs[i].inode == inode;
    }
    return found;
}

static void protect(dev_t device, ino_t inode) {
    if (input_count < MOST_INPUTS && !is_input(device, inode)) {
        inputs[input_count].device = device;
        inputs[input_count++].inode = inode;
    }
}

void overwrite_protect_path(const char *input) {
    struct stat status;
    if (input && stat(strcmp(input, "-") == 0 ? "/dev/stdin" : input, &status) == 0) {
        protect(status.st_dev, status.st_ino);
    }
}

void overwrite_protect_source(const Source *input) {
    if (input->on_disk) {
        protect(input->device, input->inode);
    }
}

/* Of the whole log, with the first note cut short of its seal. */
static void write_seal(char seal[SEAL_LENGTH + 1], const Record *example) {
    Buffer text = {0};
    log_write(&text, example);
    snprintf(seal, SEAL_LENGTH + 1, " [%08" PRIx32 "]", (uint32_t)checksum(buffer_slice(&text)));
    buffer_destroy(&text);
}

bool example_add_note(Record *example, uint64_t seed, const char *finding) {
    Buffer note = {0};
    char seal[SEAL_LENGTH + 1];
    buffer_printf(&note, EXAMPLE_OPENING ", seed %" PRIu64 ". %s", seed, finding);
    const int length = note.length;
    buffer_add(&note, " [00000000]");
    const bool ok =
        !note.failed && node_add_note(&example->start, NOTE_ON_ITS_OWN_LINE, slice_of(note.data));
    if (ok) {
        example->start.notes->text[length] = '\0';
        write_seal(seal, example);
        memcpy(example->start.notes->text + length, seal, sizeof seal);
    }
    buffer_destroy(&note);
    return ok;
}

static int count_notes(const Record *record) {
    int count = 0;
    for (const RecordNode *node = &record->start; node; node = record_next(record, node)) {
        for (const Note *note = node->notes; note; note = note->next) {
            count++;
        }
    }
    return count;
}

/* One without a seal passes if it is still all a game between bots, with no other note. */
static bool is_untouched_example(Record *old) {
    if (count_notes(old) != 1 || !old->start.notes ||
        !slice_starts(slice_of(old->start.notes->text), EXAMPLE_OPENING)) {
        return false;
    }
    char *seal = strchr(old->start.notes->text, '\0') - SEAL_LENGTH;
    if (seal[0] != ' ' || seal[1] != '[') {
        const Sitter *seats = old->seats;
        return old->comment_count == 0 && seats[FIRST_SEAT].bot[0] && !seats[FIRST_SEAT].name[0] &&
               (seats[SECOND_SEAT].bot[0] || rules_solo(old->rules)) &&
               !seats[SECOND_SEAT].name[0] && seal[SEAL_LENGTH - 1] == '.';
    }
    char expected[SEAL_LENGTH + 1];
    seal[0] = '\0';
    write_seal(expected, old);
    return strcmp(expected + 1, seal + 1) == 0;
}

static bool game_may_go(Overwrite overwrite) {
    Diagnostics diagnostics = {0};
    Cursor *old = log_load(overwrite.path, (LogRequest){0}, &diagnostics).cursor;
    const bool may = diagnostics.errors == 0 &&
                     (record_includes(overwrite.game, old->record) ||
                      (overwrite.writing == WRITING_EXAMPLE && is_untouched_example(old->record)));
    cursor_free(old);
    diagnostics_destroy(&diagnostics);
    return may;
}

const char *overwrite_objection(Overwrite overwrite) {
    struct stat status;
    if (!file_has_content(overwrite.path) || stat(overwrite.path, &status) != 0 ||
        (overwrite.known_checksum != 0 &&
         overwrite.known_checksum == file_checksum(overwrite.path))) {
        return NULL;
    }
    errno = 0;
    const FileContents contents = file_contents(overwrite.path);
    if (contents == CONTENTS_GAME && overwrite.game && game_may_go(overwrite)) {
        return NULL;
    }
    if (errno == ENOMEM) {
        return "could not be read for lack of memory";
    }
    if (is_input(status.st_dev, status.st_ino)) {
        return "is an input";
    }
    switch (contents) {
    case CONTENTS_GAME:
        return "is a saved game";
    case CONTENTS_RULES:
        return overwrite.writing == WRITING_RULES ? NULL : "is a rules file";
    case CONTENTS_OTHER:
        break;
    }
    return overwrite.redirected ? NULL : "exists";
}
