#include "base/utf8.h"

#include "base/encoding.h"

#include <stdio.h>
#include <wchar.h>

enum { LONGEST_COPY = 1024, DELETE = 0x7F, LAST_CODE_POINT = 0x10FFFF };

static int character_bytes(char first) {
    const unsigned char byte = (unsigned char)first;
    if (byte < 0xE0) {
        return byte < 0xC0 ? 1 : 2;
    }
    return byte < 0xF0 ? 3 : 4;
}

int utf8_take(Slice *text) {
    const int bytes = min_int(character_bytes(text->at[0]), text->length);
    int code = (unsigned char)text->at[0] & (bytes == 1 ? 0xFF : 0x7F >> bytes);
    for (int i = 1; i < bytes; i++) {
        code = code << 6 | (text->at[i] & 0x3F);
    }
    *text = slice_skip(*text, bytes);
    return code;
}

int utf8_length(Slice text) {
    int length = 0;
    for (; text.length > 0; length++) {
        utf8_take(&text);
    }
    return length;
}

int character_width(int code) {
    const int width = code < ' ' ? 0 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width; /* A locale without UTF-8 knows only ASCII's widths. */
}

int text_width(Slice text) {
    int width = 0;
    while (text.length > 0) {
        width += character_width(utf8_take(&text));
    }
    return width;
}

static bool is_blank(int code) {
    return code == '\t' || code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F ||
           code == 0x3000;
}

static bool is_invisible(int code) {
    return code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F;
}

/* This includes line separators, the marks that reorder text, and what XML forbids. */
static bool is_control(int code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF ||
           code > LAST_CODE_POINT;
}

static void add_valid(Buffer *buffer, Slice text, const char *tab) {
    while (text.length > 0) {
        const char *start = text.at;
        const int code = utf8_take(&text);
        if (is_blank(code)) {
            buffer_add(buffer, code == '\t' ? tab : " ");
        } else if (is_control(code)) {
            buffer_add(buffer, "�");
        } else if (!is_invisible(code)) {
            buffer_add_bytes(buffer, start, (int)(text.at - start));
        }
    }
}

static void add_clean(Buffer *buffer, Slice line, const char *tab) {
    int plain = 0;
    while (plain < line.length && line.at[plain] >= ' ' && line.at[plain] < DELETE) {
        plain++;
    }
    buffer_add_bytes(buffer, line.at, plain);
    for (line = slice_skip(line, plain); line.length > 0;) {
        const int valid = encoding_convert(NULL, line, ENCODING_UTF8);
        add_valid(buffer, (Slice){line.at, valid}, tab);
        if (valid < line.length) {
            buffer_add(buffer, "�");
        }
        line = slice_skip(line, valid + 1);
    }
}

void buffer_add_clean(Buffer *buffer, Slice line) {
    add_clean(buffer, line, " ");
}

void buffer_add_clean_with_tabs(Buffer *buffer, Slice line) {
    add_clean(buffer, line, "\t");
}

void text_vformat(char *to, size_t size, const char *format, va_list arguments) {
    if (vsnprintf(to, size, format, arguments) >= (int)size && size > 1) {
        char *last = to + slice_cut(slice_of(to), (int)size - 2).length;
        if (last + character_bytes(*last) >= to + size) {
            *last = '\0';
        }
    }
}

void text_format(char *to, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(to, size, format, arguments);
    va_end(arguments);
}

void text_copy(char *to, size_t size, Slice text) {
    char room[sizeof "�" * LONGEST_COPY];
    Buffer clean = buffer_in(room, sizeof room);
    buffer_add_clean(&clean, slice_cut(text, LONGEST_COPY));
    text_format(to, size, "%s", buffer_text(&clean));
}
