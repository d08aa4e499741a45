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

static bool starts_with(Slice bytes, const char *prefix, int length) {
    return bytes.length >= length && memcmp(bytes.at, prefix, (size_t)length) == 0;
}

/* The number of the line that the text ends on. */
static int last_line_of(Slice text) {
    int line = 1;
    for (int i = 0; i < text.length; i++) {
        line += text.at[i] == '\r' || (text.at[i] == '\n' && (i == 0 || text.at[i - 1] != '\r'));
    }
    return line;
}

static bool refuse_size(const char *name, Diagnostics *diagnostics) {
    diagnose(diagnostics, SEVERITY_ERROR, spot_in_file(name),
             "the file is larger than the limit of 16 MiB");
    return false;
}

static bool add_line(Source *source, Slice line, int number, Diagnostics *diagnostics) {
    const Spot spot = {.file = source->name, .line = number};
    if (line.length > MAX_LINE_BYTES) {
        diagnose(diagnostics, SEVERITY_ERROR, spot, "the line is longer than the limit of 8 KiB");
        return false;
    }
    buffer_add_clean(&source->lines, line);
    buffer_add_bytes(&source->lines, "", 1);
    if (source->has_tabs) {
        buffer_add_clean_with_tabs(&source->tabbed, line);
        buffer_add_bytes(&source->tabbed, "", 1);
    }
    return true;
}

static bool split_lines(Source *source, Slice text, Diagnostics *diagnostics) {

    source->has_tabs = text.length > 0 && memchr(text.at, '\t', (size_t)text.length);
    for (int number = 1; text.length > 0; number++) {
        Slice line = {text.at, 0};
        while (line.length < text.length && line.at[line.length] != '\n' &&
               line.at[line.length] != '\r') {
            line.length++;
        }
        if (!add_line(source, line, number, diagnostics)) {
            return false;
        }
        text = slice_skip(text, line.length);
        text = slice_skip(text, starts_with(text, "\r\n", 2) ? 2 : 1);
    }
    return true;
}

static Encoding marked_encoding(Slice bytes) {
    if (starts_with(bytes, "\xFE\xFF", 2)) {
        return ENCODING_UTF16_BIG;
    }
    return starts_with(bytes, "\xFF\xFE", 2) ? ENCODING_UTF16_LITTLE : ENCODING_UTF8;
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
        diagnose_no_memory(diagnostics);
        return false;
    }
    if (text->length > 0 && memchr(text->data, '\0', (size_t)text->length)) {
        diagnose(diagnostics, SEVERITY_ERROR, spot_in_file(name),
                 "this is a binary file, UTF-32, or UTF-16 without its byte order mark; save it "
                 "as plain text in UTF-8");
        return false;
    }
    if (valid < bytes.length) {
        diagnose(diagnostics, SEVERITY_ERROR, fault,
                 "this line is not valid UTF-8, UTF-16 or Windows-1252; save the file as UTF-8");
        return false;
    }
    if (encoding == ENCODING_1252) {
        diagnose(diagnostics, SEVERITY_WARNING, fault,
                 "this line is not UTF-8, so the text is read as Windows-1252");
    }
    return true;
}

/* A text that carries a code stands for the log in that code. */
static bool take_text(Source *source, Slice text, Diagnostics *diagnostics) {
    Buffer log = {0};
    Problem problem;
    const CodeSearch found = code_find(&log, text, &problem);
    bool ok = false;
    if (log.failed) {
        diagnose_no_memory(diagnostics);
    } else if (found == CODE_DAMAGED || found == CODE_REFUSED) {
        diagnose(diagnostics, SEVERITY_ERROR, spot_in_file(source->name), "%s", problem.message);
    } else {
        source->from_code = found == CODE_FOUND;
        ok = split_lines(source, source->from_code ? buffer_slice(&log) : text, diagnostics);
    }
    buffer_destroy(&log);
    return ok;
}

bool source_from_bytes(Source *source, const char *name, Slice bytes, Diagnostics *diagnostics) {
    *source = (Source){0};
    if (bytes.length > MAX_FILE_BYTES) {
        return refuse_size(name, diagnostics);
    }
    source->name = strdup(name);
    Buffer text = {0};
    bool ok = text_decode(&text, bytes, name, diagnostics) &&
              take_text(source, buffer_slice(&text), diagnostics);
    buffer_destroy(&text);
    if (ok && (!source->name || source->lines.failed || source->tabbed.failed)) {
        diagnose_no_memory(diagnostics);
        ok = false;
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
        diagnose(diagnostics, SEVERITY_ERROR, named_at, "cannot read %s: %s", path, cause);
    } else {
        diagnose(diagnostics, SEVERITY_ERROR, spot_in_file(path), "cannot read the file: %s",
                 cause);
    }
    return false;
}

static bool read_open_file(Source *source, int file, const char *name, Spot named_at,
                           Diagnostics *diagnostics) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return refuse_reading(name, errno, named_at, diagnostics);
    }
    if (S_ISREG(status.st_mode) && status.st_size > MAX_FILE_BYTES) {
        return refuse_size(name, diagnostics);
    }
    Buffer bytes = {0};
    const int error = read_all(file, &bytes);
    const bool ok = error == 0
                        ? source_from_bytes(source, name,
                                            (Slice){buffer_text(&bytes), bytes.length}, diagnostics)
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
    return slice_of(source->has_tabs ? source->tabbed.data + (line.text - source->lines.data)
                                     : line.text);
}
