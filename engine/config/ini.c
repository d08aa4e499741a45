#include "config/ini.h"

static bool is_comment_mark(char c) {
    return c == '#' || c == ';';
}

static bool is_empty_or_comment(Slice text) {
    text = slice_trim(text);
    return text.length == 0 || is_comment_mark(text.at[0]);
}

IniLine ini_scan(const char *line) {
    const Slice text = slice_trim(slice_of(line));
    if (is_empty_or_comment(text)) {
        return (IniLine){.kind = INI_EMPTY, .name = slice_trim(slice_skip(text, 1))};
    }
    const int close = slice_find(text, "]");
    /* A PGN tag, such as [Event "Club night"], and a move's number, [3], are no sections. */
    if (text.at[0] == '[' && slice_find(text, "\"") >= close && !is_digit(text.at[1])) {
        const bool sound = close < text.length && is_empty_or_comment(slice_skip(text, close + 1));
        return (IniLine){.kind = sound ? INI_SECTION : INI_BAD_SECTION,
                         .name = slice_trim((Slice){text.at + 1, close - 1})};
    }
    return (IniLine){.kind = slice_has(text, "=:") ? INI_PAIR : INI_OTHER,
                     .name = slice_trim(slice_before(text, "=:")),
                     .rest = slice_after(text, "=:")};
}

/* Only "when" is right. The other words are recognised so that a message can correct them. */
Slice ini_split_conditions(Slice name, Slice *when) {
    static const char *const joiners[] = {"when", "if", "unless", "while", "for", "after", NULL};
    Slice rest = name;
    slice_word(&rest, " ");
    for (Slice word = slice_word(&rest, " "); word.length > 0; word = slice_word(&rest, " ")) {
        if (slice_among(word, joiners) >= 0) {
            *when = slice_from(name, word.at);
            return slice_trim(slice_between(name.at, word.at));
        }
    }
    *when = slice_skip(name, name.length);
    return name;
}

IniLine ini_scan_setting(const char *line) {
    IniLine ini = ini_scan(line);
    if (ini.kind == INI_PAIR) {
        ini.name = ini_split_conditions(ini.name, &ini.when);
    }
    return ini;
}

/* Finds the inside of quotes that open the text and are followed by a comment at most. */
static bool find_quoted(Slice text, bool comment_may_follow, Slice *inside) {
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Slice rest = text;
        if (!slice_take_prefix(&rest, pairs[i][0])) {
            continue;
        }
        for (int end = 0; end < rest.length; end++) {
            Slice after = slice_skip(rest, end);
            if (slice_take_prefix(&after, pairs[i][1]) &&
                (after.length == 0 || (comment_may_follow && is_empty_or_comment(after)))) {
                *inside = (Slice){rest.at, end};
                return true;
            }
        }
    }
    return false;
}

Slice ini_value(Slice rest) {
    Slice inside;
    if (find_quoted(slice_trim(rest), true, &inside)) {
        return slice_trim(inside);
    }
    int end = 0;
    while (end < rest.length &&
           !(end > 0 && rest.at[end - 1] == ' ' && is_comment_mark(rest.at[end]))) {
        end++;
    }
    return slice_trim((Slice){rest.at, end});
}

Slice ini_whole_value(Slice rest) {
    Slice value = slice_trim(rest);
    find_quoted(value, false, &value);
    return value;
}

void ini_write_pair(Buffer *out, const char *key, const char *value) {
    const Slice plain = slice_of(value);
    if (plain.length == 0) {
        buffer_printf(out, "%s =\n", key);
    } else if (ini_whole_value(plain).length == plain.length) {
        buffer_printf(out, "%s = %s\n", key, value);
    } else {
        buffer_printf(out, "%s = \"%s\"\n", key, value);
    }
}

Slice ini_comment(const char *line) {
    const IniLine ini = ini_scan(line);
    Slice text = slice_of(line);
    if (ini.kind == INI_PAIR || ini.kind == INI_OTHER) {
        const Slice value = ini_value(ini.kind == INI_PAIR ? ini.rest : text);
        text = slice_from(text, slice_end(value));
    }
    return slice_trim(slice_skip(text, slice_find(text, "#;")));
}
