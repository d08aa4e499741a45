#include "base/encoding.h"

enum {
    REPLACEMENT = 0xFFFD,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    AFTER_SURROGATES = 0xE000,
    LAST_CODE_POINT = 0x10FFFF,
};

static int byte_at(Slice bytes, int index) {
    return (unsigned char)bytes.at[index];
}

static void add_code_point(Buffer *buffer, int code) {
    static const int lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    bytes[0] = (char)(lead[extra] | code >> 6 * extra);
    for (int i = 1; i <= extra; i++) {
        bytes[i] = (char)(0x80 | (code >> 6 * (extra - i) & 0x3F));
    }
    buffer_add_bytes(buffer, bytes, extra + 1);
}

int utf8_take(Slice *text) {
    static const int least[] = {0, 0x80, 0x800, 0x10000};
    const int first = byte_at(*text, 0);
    const int extra = (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    int code = extra == 0 ? first : first & 0x3F >> extra;
    bool valid = extra < text->length && (first < 0x80 || (first >= 0xC0 && first < 0xF8));
    for (int i = 1; valid && i <= extra; i++) {
        valid = (byte_at(*text, i) & 0xC0) == 0x80;
        code = code << 6 | (byte_at(*text, i) & 0x3F);
    }
    valid = valid && code >= least[extra] && code <= LAST_CODE_POINT &&
            (code < HIGH_SURROGATE || code >= AFTER_SURROGATES);
    *text = slice_skip(*text, valid ? extra + 1 : 1);
    return valid ? code : -1;
}

int utf8_length(Slice text) {
    int length = 0;
    for (; text.length > 0; length++) {
        utf8_take(&text);
    }
    return length;
}

static bool is_utf8(Slice text) {
    while (text.length > 0) {
        if (utf8_take(&text) < 0) {
            return false;
        }
    }
    return true;
}

static int windows_1252_take(Slice *text) {
    static const int from_0x80[] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
    };
    const int byte = byte_at(*text, 0);
    *text = slice_skip(*text, 1);
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

static bool is_blank(int code) {
    return code == '\t' || code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F ||
           code == 0x3000;
}

static bool is_invisible(int code) {
    return code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F;
}

/* With line separators and the marks that reorder text, and the two that XML forbids. */
static bool is_control(int code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

static void add_clean(Buffer *buffer, Slice line, int tab) {
    const bool utf8 = is_utf8(line);
    while (line.length > 0) {
        const int code = utf8 ? utf8_take(&line) : windows_1252_take(&line);
        if (is_blank(code)) {
            add_code_point(buffer, code == '\t' ? tab : ' ');
        } else if (!is_invisible(code)) {
            add_code_point(buffer, is_control(code) ? REPLACEMENT : code);
        }
    }
}

void buffer_add_clean(Buffer *buffer, Slice line) {
    add_clean(buffer, line, ' ');
}

void buffer_add_clean_with_tabs(Buffer *buffer, Slice line) {
    add_clean(buffer, line, '\t');
}

static int unit_at(Slice bytes, int index, bool big_endian) {
    if (index + 1 >= bytes.length) {
        return REPLACEMENT;
    }
    return byte_at(bytes, index + !big_endian) << 8 | byte_at(bytes, index + big_endian);
}

void buffer_add_utf16(Buffer *buffer, Slice bytes, bool big_endian) {
    for (int index = 0; index < bytes.length; index += 2) {
        int code = unit_at(bytes, index, big_endian);
        if (code >= HIGH_SURROGATE && code < AFTER_SURROGATES) {
            const int low = unit_at(bytes, index + 2, big_endian);
            const bool paired =
                code < LOW_SURROGATE && low >= LOW_SURROGATE && low < AFTER_SURROGATES;
            code = paired ? 0x10000 + ((code - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE)
                          : REPLACEMENT;
            index += paired ? 2 : 0;
        }
        add_code_point(buffer, code);
    }
}
