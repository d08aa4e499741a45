#include "base/source.h"

#include "base/code.h"
#include "base/encoding.h"
#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Returns the number of the line that the text ends on. */
static int last_line_of(Slice text) {
    int line = 1;
    for (int i = 0; i < text.length; i++) {
        if (text.at[i] == '\r' || (text.at[i] == '\n' && (i == 0 || text.at[i - 1] != '\r'))) {
            line++;
        }
    }
    return line;
}

static bool split_lines(Source *source, const char *text, Diagnostics *diagnostics) {
    const bool has_tabs = strchr(text, '\t') != NULL;
    Slice rest = slice_of(text);
    for (int number = 1; rest.length > 0; number++) {
        const Slice line = {rest.at, (int)strcspn(rest.at, "\r\n")};
        if (line.length > MAX_LINE_BYTES) {
            return diagnose_error(diagnostics, (Spot){source->name, .line = number},
                                  "the line is longer than the limit of 8 KiB");
        }
        buffer_add_clean(&source->lines, line);
        buffer_add_bytes(&source->lines, "", 1);
        if (has_tabs) {
            buffer_add_clean_with_tabs(&source->tabbed, line);
            buffer_add_bytes(&source->tabbed, "", 1);
        }
        rest = slice_skip(rest, line.length);
        slice_take_prefix(&rest, "\r");
        slice_take_prefix(&rest, "\n");
    }
    return true;
}

static Encoding marked_encoding(Slice bytes) {
    if (slice_starts(bytes, "\xFE\xFF")) {
        return ENCODING_UTF16_BIG;
    }
    return slice_starts(bytes, "\xFF\xFE") ? ENCODING_UTF16_LITTLE : ENCODING_UTF8;
}

bool text_decode(Buffer *text, Slice bytes, const char *name, Diagnostics *diagnostics) {
    Encoding encoding = marked_encoding(bytes);
    int valid = encoding_convert(text, bytes, encoding);
    const Spot fault = {name, .line = last_line_of((Slice){text->data, text->length})};
    if (valid < bytes.length && encoding == ENCODING_UTF8) {
        encoding = ENCODING_1252;
        buffer_clear(text);
        valid = encoding_convert(text, bytes, encoding);
    }
    if (text->failed) {
        return diagnose_no_memory(diagnostics);
    }
    if (text->length > 0 && memchr(text->data, '\0', (size_t)text->length)) {
        return diagnose_error(
            diagnostics, spot_in_file(name),
            "this is a binary file, UTF-32, or UTF-16 without its byte order mark; save it "
            "as plain text in UTF-8");
    }
    if (valid < bytes.length) {
        return diagnose_error(
            diagnostics, fault,
            "this line is not valid UTF-8, UTF-16 or Windows-1252; save the file as UTF-8");
    }
    if (encoding == ENCODING_1252) {
        diagnose(diagnostics, SEVERITY_WARNING, fault,
                 "this line is not UTF-8, so the text is read as Windows-1252");
    }
    return true;
}

/* A text that carries a code stands for the log in that code. */
static bool take_text(Source *source, const char *text, Diagnostics *diagnostics) {
    Buffer log = {0};
    Problem problem;
    const CodeSearch found = code_find(&log, slice_of(text), &problem);
    bool ok = false;
    if (log.failed) {
        diagnose_no_memory(diagnostics);
    } else if (found == CODE_DAMAGED || found == CODE_REFUSED) {
        diagnose_error(diagnostics, spot_in_file(source->name), "%s", problem.message);
    } else {
        source->from_code = found == CODE_FOUND;
        ok = split_lines(source, source->from_code ? buffer_text(&log) : text, diagnostics);
    }
    buffer_destroy(&log);
    return ok;
}

bool source_from_bytes(Source *source, const char *name, Slice bytes, Diagnostics *diagnostics) {
    *source = (Source){0};
    if (bytes.length > MAX_FILE_BYTES) {
        return diagnose_error(diagnostics, spot_in_file(name),
                              "the file is larger than the limit of 16 MiB");
    }
    source->name = strdup(name);
    Buffer text = {0};
    bool ok = text_decode(&text, bytes, name, diagnostics) &&
              take_text(source, buffer_text(&text), diagnostics);
    buffer_destroy(&text);
    if (ok && (!source->name || source->lines.failed || source->tabbed.failed)) {
        ok = diagnose_no_memory(diagnostics);
    }
    if (!ok) {
        source_destroy(source);
    }
    return ok;
}

/* Stops just past the limit, so that an endless input is refused too. Returns an errno. */
static int read_all(int file, Buffer *bytes) {
    char block[1 << 14];
    while (bytes->length <= MAX_FILE_BYTES && !bytes->failed) {
        const ssize_t count = read(file, block, sizeof block);
        if (count <= 0) {
            return count < 0 ? errno : 0;
        }
        buffer_add_bytes(bytes, block, (int)count);
    }
    return bytes->failed ? ENOMEM : 0;
}

static bool refuse_reading(const char *path, int error, Spot named_at, Diagnostics *diagnostics) {
    const char *cause = error == EISDIR ? "it is a folder; name a file in it" : strerror(error);
    if (named_at.file) {
        return diagnose_error(diagnostics, named_at, "cannot read %s: %s", path, cause);
    }
    return diagnose_error(diagnostics, spot_in_file(path), "cannot read the file: %s", cause);
}

static bool read_open_file(Source *source, int file, const char *name, Spot named_at,
                           Diagnostics *diagnostics) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return refuse_reading(name, errno, named_at, diagnostics);
    }
    Buffer bytes = {0};
    const int error = read_all(file, &bytes);
    const Slice contents = {buffer_text(&bytes), bytes.length};
    const bool ok = error == 0 ? source_from_bytes(source, name, contents, diagnostics)
                               : refuse_reading(name, error, named_at, diagnostics);
    buffer_destroy(&bytes);
    source->on_disk = ok && file != STDIN_FILENO;
    source->device = status.st_dev;
    source->inode = status.st_ino;
    return ok;
}

bool source_read(Source *source, const char *path, Spot named_at, Diagnostics *diagnostics) {
    *source = (Source){0};
    if (strcmp(path, "-") == 0) {
        return read_open_file(source, STDIN_FILENO, "<stdin>", named_at, diagnostics);
    }
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0 && errno != EACCES && has_code(slice_of(path))) {
        return source_from_bytes(source, CODE_NAME, slice_of(path), diagnostics);
    }
    if (file < 0) {
        return refuse_reading(path, errno, named_at, diagnostics);
    }
    const bool ok = read_open_file(source, file, path, named_at, diagnostics);
    close(file);
    return ok;
}

void source_destroy(Source *source) {
    free(source->name);
    buffer_destroy(&source->lines);
    buffer_destroy(&source->tabbed);
    *source = (Source){0};
}

static Spot line_at(const char *file, int number, const char *text) {
    return (Spot){file, number, text, text + strspn(text, " ")};
}

bool source_next_line(const Source *source, Spot *line) {
    const char *first = buffer_text(&source->lines);
    const char *text = line->text ? strchr(line->text, '\0') + 1 : first;
    if (text - first >= source->lines.length) {
        return false;
    }
    *line = line_at(source->name, line->line + 1, text);
    return true;
}

Spot spot_below(Spot line) {
    return line_at(line.file, line.line + 1, strchr(line.text, '\0') + 1);
}

Slice source_with_tabs(const Source *source, Spot line) {
    const Buffer *tabbed = &source->tabbed;
    return slice_of(tabbed->data ? tabbed->data + (line.text - source->lines.data) : line.text);
}
