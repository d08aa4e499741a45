#include "system/file_contents.h"

#include "system/files.h"
#include "text/file_kind.h"
#include "text/ini.h"
#include "text/move_line.h"
#include "text/move_reader.h"
#include "text/result_text.h"
#include "text/unknown_key.h"

#include <string.h>

typedef struct {
    int typed;   /* lines of moves or notes that the program would not have printed so */
    int printed; /* lines of moves just as `replay` and `show` print them */
    int faulty;  /* lines after the first move that are not moves */
    int heading; /* lines before it */
} Lines;

/* "3. Orange nw nw: moves to f5", "1. Orange place h3 g2 f1" and "4. Blue   resign". */
static bool is_printed_move(const char *line) {
    Slice rest = slice_of(line);
    const Slice number = slice_word(&rest, " ");
    const bool coloured = player_parse(slice_word(&rest, " ")) != NOBODY;
    const Slice verb = slice_word(&rest, " ");
    return coloured && is_digit(number.at[0]) && !strpbrk(line, "#;{") &&
           (strchr(line, ':') ||
            slice_among(verb, (const char *const[]){"place", "resign", "draw", NULL}) >= 0);
}

static void count_line(Lines *lines, MoveReader *reader, Slice line) {
    int moves = 0;
    int notes = 0;
    MoveItem item;
    move_reader_begin(reader, line);
    while ((item = move_reader_next(reader, NULL)).kind != ITEM_END && item.kind != ITEM_FAULT) {
        moves += item.kind == ITEM_MOVE;
        notes += item.kind != ITEM_MOVE;
    }
    if (item.kind == ITEM_FAULT) {
        lines->faulty++;
    } else if (moves > 0 && is_printed_move(line.at)) {
        lines->printed++;
    } else {
        lines->typed += moves > 0 || (notes > 0 && !slice_starts(line, "   # "));
    }
}

static bool is_typed_game(const Source *source) {
    Lines lines = {0};
    MoveReader reader = {0};
    bool solved = false;
    bool begun = false;
    for (Spot line = {0}; source_next_line(source, &line);) {
        const Slice text = source_with_tabs(source, line);
        begun |= move_line_likely(text) || move_table_read_header(&(MoveTable){0}, text);
        solved = slice_starts(text, "nodes    ");
        if (begun) {
            count_line(&lines, &reader, text);
        } else {
            lines.heading += !move_reader_wants(&reader, NULL, text);
        }
    }
    move_reader_destroy(&reader);
    return !solved && lines.typed + (lines.heading == 0 ? lines.printed : 0) > lines.faulty;
}

/* A board's panel can begin a line with "[B]", which is no section. */
static bool has_settings(const Source *source) {
    bool found = false;
    for (Spot line = {0}; !found && source_next_line(source, &line);) {
        const IniLine ini = ini_scan(line.text);
        found = ini_is_section(ini) ? section_exists(ini.name)
                                    : ini.kind == INI_PAIR && strchr(line.text, '=');
    }
    return found;
}

FileContents file_contents(const char *path) {
    Diagnostics unheard = {0};
    Source source;
    const bool is_text = source_read(&source, path, spot_in_file(NULL), &unheard);
    const FileKind kind = is_text ? source_kind(&source) : FILE_EMPTY;
    FileContents contents = CONTENTS_OTHER;
    if (kind == FILE_LOG || slice_is(path_extension(path), "slither") ||
        (kind == FILE_MOVE_LIST && is_typed_game(&source))) {
        contents = CONTENTS_GAME;
    } else if (slice_is(path_extension(path), "ini") ||
               (kind == FILE_RULES && has_settings(&source))) {
        contents = CONTENTS_RULES;
    }
    source_destroy(&source);
    diagnostics_destroy(&unheard);
    return contents;
}
