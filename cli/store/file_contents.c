#include "store/file_contents.h"

#include "config/ini.h"
#include "config/sections.h"
#include "config/unknown_key.h"
#include "import/guess.h"
#include "import/result_claim.h"
#include "os/files.h"
#include "words/result.h"

#include <string.h>

typedef struct {
    int typed;   /* lines of moves or notes that the program would not have printed so */
    int printed; /* lines of moves just as `replay` and `show` print them */
    int prose;   /* other lines, after the first move */
    int heading; /* and before it */
} Lines;

/* "3. Orange nw nw: moves to f5", "1. Orange place h3 g2 f1" and "4. Blue   resign". */
static bool is_printed_move(const char *line) {
    Slice rest = slice_of(line);
    const Slice number = slice_word(&rest, " ");
    const bool coloured = player_parse(slice_word(&rest, " ")) != NOBODY;
    const Slice verb = slice_word(&rest, " ");
    return coloured && is_digit(number.at[0]) && !strpbrk(line, "#;{") &&
           (strchr(line, ':') || slice_among(verb, (const char *const[]){"place", "resign", "draw",
                                                                         "forfeit", NULL}) >= 0);
}

/* More lenient than any reader, since a game that cannot be read is the hardest to write again. */
static bool holds_moves(Slice line) {
    int steps = 0;
    int words = 0;
    const bool likely = looks_like_moves(line);
    for (Token token; (token = token_take(&line)).kind != TOKEN_END;) {
        line = token.kind == TOKEN_NOTE && steps == 0 && token.opener != '~' ? token.text : line;
        steps += token_is_step(token);
        words += token.kind == TOKEN_WORD;
    }
    return steps >= 2 ? steps >= words : likely && words < 2;
}

/* A board's letters, `solve`'s last line, and a count from `perft --divide`. */
static bool is_ours_alone(Slice line) {
    Slice letters = line;
    bool lettered = true;
    for (const char *letter = "abcde"; *letter; letter++) {
        lettered &= slice_equal(slice_word(&letters, " "), (Slice){letter, 1});
    }
    const Slice count = slice_skip(line, slice_find(line, ":") + 2);
    return lettered || slice_starts(line, "nodes    ") ||
           (looks_like_moves(line) && slice_to_u64(count, &(uint64_t){0}));
}

static bool is_typed_game(const Source *source) {
    Lines lines = {0};
    for (Spot line = {0}; source_next_line(source, &line);) {
        const Slice text = slice_of(line.text);
        const bool begun = lines.typed + lines.printed > 0;
        if (is_ours_alone(text) || slice_starts(text, "{\"") || slice_starts(text, "<")) {
            return false;
        }
        if (slice_starts(text, "   # ") || is_blank_line(text)) {
            continue;
        }
        if (is_printed_move(line.text)) {
            lines.printed++;
        } else if (holds_moves(text) || (begun && token_peek(text).kind == TOKEN_NOTE) ||
                   (is_digit(line.text[0]) && strpbrk(line.text, "#{") && begun)) {
            lines.typed++;
        } else if (!result_claim_take(NULL, &(Slice){text.at, text.length}, &(ResultClaim){0})) {
            *(begun ? &lines.prose : &lines.heading) += 1;
        }
    }
    return lines.typed + (lines.heading == 0 ? lines.printed : 0) > lines.prose;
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
    Diagnostics ignored = {0};
    Source source;
    const bool is_text = source_read(&source, path, spot_in_file(NULL), &ignored);
    const FileKind kind = is_text ? source_kind(&source) : FILE_EMPTY;
    FileContents contents = CONTENTS_OTHER;
    if (kind == FILE_LOG || slice_is(path_extension(path), "slither") ||
        (is_text && kind != FILE_RULES && is_typed_game(&source))) {
        contents = CONTENTS_GAME;
    } else if (slice_is(path_extension(path), "ini") ||
               (kind == FILE_RULES && has_settings(&source))) {
        contents = CONTENTS_RULES;
    }
    source_destroy(&source);
    diagnostics_destroy(&ignored);
    return contents;
}
