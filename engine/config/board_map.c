#include "config/board_map.h"

#include "config/ini.h"
#include "config/rules_write.h"
#include "variant/space_list.h"
#include "variant/values.h"

#include <string.h>

/* These name growth spaces that have several parts or are poison. */
static const char letters[MAX_GROWTH_AREAS + 1] =
    "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyz@$%&*+?!~^<>/|";

typedef struct {
    Spot line;
    int count;
    const char *signs[MAX_SIDE + 1]; /* any beyond these are only counted */
    const char *end;
} Row;

typedef struct {
    Diagnostics *diagnostics;
    Grid grid;
    bool hash_is_wall; /* If not, a "#" always begins a comment. */
    Spot first_hash;   /* the first that was taken for a wall */
    Size size;
    Row rows[MAX_SIDE]; /* from the top */
    int amounts[MAX_GROWTH_AREAS];
} Map;

/* Returns -1 if the sign is not one of the letters. */
static int letter_index(char sign) {
    const char *found = memchr(letters, sign, MAX_GROWTH_AREAS);
    return found ? (int)(found - letters) : -1;
}

#define PLAIN_SIGNS ".Xx#123456789"

static bool is_sign(char sign) {
    return strchr(PLAIN_SIGNS, sign) || letter_index(sign) >= 0;
}

static bool is_drawn(const Map *map, char letter) {
    bool drawn = false;
    for (const Row *row = map->rows; row < map->rows + map->size.rows; row++) {
        for (int i = 0; i < row->count; i++) {
            drawn |= *row->signs[i] == letter;
        }
    }
    return drawn;
}

static bool read_amount(Map *map, Spot line, IniLine ini) {
    const int index = letter_index(ini.name.at[0]);
    const Slice value = ini_value(ini.rest);
    if (ini.name.length != 1 || index < 0) {
        return diagnose_error(
            map->diagnostics, line,
            "a map holds rows, and lines such as \"A = 2\"; a setting goes in its own section");
    }
    if (!is_drawn(map, letters[index])) {
        return diagnose_error(
            map->diagnostics, spot_at(line, ini.name.at),
            "no space of the map has this letter; capitals and small letters differ");
    }
    if (map->amounts[index] != 0) {
        return diagnose_error(map->diagnostics, spot_at(line, ini.name.at),
                              "this letter has a worth already; keep one");
    }
    return growth_amount_parse(value, &map->amounts[index]) ||
           diagnose_error(map->diagnostics, spot_at(line, value.at),
                          "a growth space adds from 1 to 9 segments, or from -1 to -9 for poison");
}

/* Whether the text from a "#" on could be more of a drawing, and not words or a row number. */
static bool goes_on_drawing(Slice text) {
    const Slice after = slice_skip(text, 1);
    Slice rest = slice_before(after, "#;");
    bool drawn = slice_trim(rest).length == 0 || slice_has(after, "#;") || slice_has(rest, ".");
    for (Slice word = slice_word(&rest, " "); word.length > 0; word = slice_word(&rest, " ")) {
        int plain = 0;
        for (int i = 0; i < word.length; i++) {
            if (strchr(PLAIN_SIGNS, word.at[i])) {
                plain++;
            }
            drawn &= is_sign(word.at[i]);
        }
        drawn &= word.length == 1 || 2 * plain >= word.length;
    }
    return drawn;
}

static bool read_row(Map *map, Spot line) {
    Row row = {.line = line};
    for (const char *at = line.text; *at && *at != ';'; at++) {
        if (*at == '#' && !(map->hash_is_wall && goes_on_drawing(slice_of(at)))) {
            break;
        }
        if (*at == ' ') {
            continue;
        }
        if (!is_sign(*at)) {
            return diagnose_error(
                map->diagnostics, spot_at(line, at),
                "draw . for a space, X or # for a wall, 1-9 for a growth space, and a "
                "letter for each part of a larger one");
        }
        if (*at == '#' && !map->first_hash.file) {
            map->first_hash = spot_at(line, at);
        }
        row.signs[min_int(row.count++, MAX_SIDE)] = at;
        row.end = at + 1;
    }
    if (row.count > 0 && map->size.rows == MAX_SIDE) {
        return diagnose_error(map->diagnostics, line, "a board has at most 26 rows");
    }
    if (row.count > 0) {
        map->rows[map->size.rows++] = row;
    }
    return true;
}

/* Rows are counted from 0 at the bottom here, as places are. */
static const Row *row_at(const Map *map, int row) {
    return &map->rows[map->size.rows - 1 - row];
}

static int spaces_in_row(Grid grid, int columns, int row) {
    return grid == GRID_SQUARE ? columns : (columns + row % 2) / 2;
}

/* Returns the width that most rows agree on, so that the odd one out gets the blame. */
static int likeliest_columns(const Map *map) {
    int best = MIN_SIDE;
    int most = 0;
    for (int columns = MIN_SIDE; columns <= MAX_SIDE; columns++) {
        int agreeing = 0;
        for (int row = 0; row < map->size.rows; row++) {
            if (row_at(map, row)->count == spaces_in_row(map->grid, columns, row)) {
                agreeing++;
            }
        }
        if (agreeing > most) {
            best = columns;
            most = agreeing;
        }
    }
    return best;
}

static bool check_lengths(const Map *map) {
    const char *grid = "squares";
    if (map->grid == GRID_DIAMOND) {
        grid = "diamonds, where row 1 begins at b1 and row 2 at a2; for squares, set board.grid";
    }
    for (int row = map->size.rows - 1; row >= 0; row--) {
        const Row *drawn = row_at(map, row);
        const int wanted = spaces_in_row(map->grid, map->size.columns, row);
        if (drawn->count != wanted) {
            const char *at = drawn->count > wanted ? drawn->signs[wanted] : drawn->end;
            return diagnose_error(map->diagnostics, spot_at(drawn->line, at),
                                  "row %d has %d space%s, but needs %d on %d columns of %s",
                                  row + 1, drawn->count, plural(drawn->count), wanted,
                                  map->size.columns, grid);
        }
    }
    return true;
}

static int8_t amount_of(const Map *map, char sign) {
    if (is_digit(sign)) {
        return (int8_t)(sign - '0');
    }
    const int letter = letter_index(sign);
    return (int8_t)(letter >= 0 && map->amounts[letter] != 0 ? map->amounts[letter] : 1);
}

/* Adds the spaces that have one of those signs. Those of one letter are joined. */
static void collect(const Map *map, const char *signs, SpaceList *list) {
    const int first = list->count;
    for (int row = 0; row < map->size.rows; row++) {
        const Row *drawn = row_at(map, row);
        for (int i = 0; i < drawn->count; i++) {
            const char sign = *drawn->signs[i];
            if (strchr(signs, sign)) {
                list->entries[list->count] = (ListEntry){
                    .column = (uint8_t)(map->grid == GRID_SQUARE ? i : 2 * i + 1 - row % 2),
                    .row = (uint8_t)row,
                    .amount = amount_of(map, sign),
                    .joined = letter_index(sign) >= 0 && list->count > first,
                };
                list->count++;
            }
        }
    }
}

static bool read_rows(Map *map, const MapLines *lines) {
    for (int i = 0; i < lines->count; i++) {
        if (ini_scan(lines->lines[i].text).kind != INI_PAIR && !read_row(map, lines->lines[i])) {
            return false;
        }
    }
    if (map->size.rows < MIN_SIDE) {
        return diagnose_error(
            map->diagnostics, lines->section,
            "a board has at least 5 rows; \"slither rules classic --format map\" draws "
            "one to start from");
    }
    map->size.columns = likeliest_columns(map);
    return check_lengths(map);
}

/* A "#" is a wall, unless the rows fit together only if it begins a comment. */
static bool read_drawing(Map *map, const MapLines *lines) {
    Diagnostics ignored = {0};
    Map walled = {&ignored, map->grid, .hash_is_wall = true};
    Map commented = {&ignored, .grid = map->grid};
    map->hash_is_wall = read_rows(&walled, lines) || !read_rows(&commented, lines);
    diagnostics_destroy(&ignored);
    if (!map->hash_is_wall) {
        diagnose(map->diagnostics, SEVERITY_WARNING, walled.first_hash,
                 "this # is read as a comment, because the rows do not fit together if it is a "
                 "wall; draw a wall as X, or begin a comment with ;");
    }
    return read_rows(map, lines);
}

/* Diamonds would be drawn with every other row set in. */
static bool looks_like_squares(const Map *map) {
    bool aligned = true;
    for (const Row *row = map->rows; row < map->rows + map->size.rows; row++) {
        aligned &= row->count == map->rows->count &&
                   row->signs[0] - row->line.text == map->rows->signs[0] - map->rows->line.text;
    }
    return aligned;
}

bool board_map_read(const MapLines *lines, Settings *settings, bool states_grid,
                    Diagnostics *diagnostics) {
    Map map = {diagnostics, .grid = settings->board.grid};
    if (!read_drawing(&map, lines)) {
        return false;
    }
    if (map.grid == GRID_DIAMOND && !states_grid && looks_like_squares(&map)) {
        return diagnose_error(
            diagnostics, lines->section,
            "this could be %dx%d squares or %dx%d diamonds; add the line \"board.grid = "
            "square\" or \"board.grid = diamond\" above [map]",
            map.rows->count, map.size.rows, map.size.columns, map.size.rows);
    }
    for (int i = 0; i < lines->count; i++) {
        const IniLine ini = ini_scan(lines->lines[i].text);
        if (ini.kind == INI_PAIR && !read_amount(&map, lines->lines[i], ini)) {
            return false;
        }
    }
    settings->board.size = map.size;
    settings->board.walls = settings->growth.spaces = (SpaceList){0};
    collect(&map, "Xx#", &settings->board.walls);
    collect(&map, "123456789", &settings->growth.spaces);
    for (int i = 0; i < MAX_GROWTH_AREAS; i++) {
        collect(&map, (char[]){letters[i], '\0'}, &settings->growth.spaces);
    }
    return true;
}

static void write_picture(Buffer *out, const Rules *rules) {
    const Board *board = &rules->board;
    char signs[MAX_GROWTH_AREAS + 1] = {[NO_AREA] = '.'};
    char room[MAX_GROWTH_AREAS * sizeof "A = -9\n"];
    Buffer amounts = buffer_in(room, sizeof room);
    for (int area = 0, lettered = 0; area < rules->areas; area++) {
        int parts = 0;
        for (Space space = 0; space < board->spaces; space++) {
            if (rules->area[space] == area) {
                parts++;
            }
        }
        signs[area] = (char)('0' + rules->area_amount[area]);
        if (parts > 1 || rules->area_amount[area] < 0) {
            signs[area] = letters[lettered++];
            buffer_printf(&amounts, "%c = %d\n", signs[area], rules->area_amount[area]);
        }
    }
    for (int row = board->rows - 1; row >= 0; row--) {
        for (int column = 0; column < board->columns; column++) {
            const Space space = board_space(board, (Place){column, row});
            if (space == NOWHERE) {
                buffer_add(out, "  ");
            } else {
                buffer_printf(out, "%c ", rules->wall[space] ? 'X' : signs[rules->area[space]]);
            }
        }
        buffer_printf(out, "  # %d\n", row + 1);
    }
    buffer_add(out, room);
}

void board_map_write(Buffer *out, const Rules *rules) {
    const Settings *settings = &rules->settings;
    Settings base;
    settings_default(&base);
    base.board.size = settings->board.size;
    base.board.walls = settings->board.walls;
    base.growth.spaces = settings->growth.spaces;
    settings_write(out, settings, (RulesStyle){.base = &base, .with_wants = true});
    buffer_add(
        out,
        "\n# . is a space, X a wall, and 1-9 a growth space. Spaces with the same letter are one\n"
        "# growth space, whose worth stands below. Blanks do not matter.\n[map]\n");
    write_picture(out, rules);
}
