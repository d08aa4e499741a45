#include "import/importer.h"

#include "base/utf8.h"
#include "config/builtin.h"
#include "config/ini.h"
#include "import/items.h"
#include "import/result_claim.h"
#include "notation/move_text.h"
#include "record/grammar.h"

#include <string.h>

static const Game *game_of(const Importer *importer) {
    return &importer->builder.cursor->game;
}

static bool is_only_notes(Slice line) {
    while (token_peek(line).kind == TOKEN_NOTE) {
        token_take(&line);
    }
    return token_peek(line).kind == TOKEN_END;
}

/* "Ada: d5" is a move if it can be played, and "Room: B12" is not. */
static bool is_heading_with_a_space(const Importer *importer, Slice line) {
    Slice move = line;
    label_take_new_name(&move);
    return game_ply(game_of(importer)) == 0 && mentions_a_space(line) &&
           !is_digit(token_peek(line).text.at[0]) &&
           move_read(game_of(importer), move, &(MoveEffect){0}, &(Problem){0}) != PARSED_MOVE;
}

static bool holds_play(const Importer *importer, Slice line) {
    const Cursor *cursor = importer->builder.cursor;
    Slice named = line;
    if (looks_like_moves(line) ||
        (player_take(cursor, &named) != NOBODY && looks_like_moves(named))) {
        return !is_heading_with_a_space(importer, line);
    }
    return slice_is(token_peek(line).text, "choose") ||
           (game_ply(&cursor->game) > 0 &&
            (items_begin_with_choice(line) ||
             result_claim_take(cursor, &(Slice){line.at, line.length}, &(ResultClaim){0})));
}

/* Whether the line holds play or notes, or lies within a variation. */
static bool is_play_or_notes(const Importer *importer, Slice line) {
    return importer->builder.depth > 0 || holds_play(importer, line) || is_blank_line(line) ||
           is_only_notes(line) || table_read_header(&(Table){0}, line) ||
           table_read_row(&importer->table, line, &(TableRow){0});
}

static bool take_tag(Importer *importer, Tag tag, const HeadingLine *heading) {
    LogBuilder *builder = &importer->builder;
    Record *record = builder->cursor->record;
    const Slice value = heading->values[tag];
    uint64_t seed = 0;
    if (value.length >= NAME_SIZE) {
        return builder_report(builder, SEVERITY_ERROR, value.at,
                              "this is longer than the limit of %d bytes", NAME_SIZE - 1);
    }
    text_copy(importer->tags[tag], NAME_SIZE, value);
    builder->changes++;
    if (tag == TAG_ORANGE || tag == TAG_BLUE) {
        text_copy(record->seats[tag - TAG_ORANGE].name, NAME_SIZE, value);
        builder->names_by_colour = !heading->by_seat;
    } else if (tag == TAG_DATE) {
        text_copy(record->date, NAME_SIZE, value);
    } else if (tag == TAG_SEED && slice_to_u64(value, &seed)) {
        cursor_change_start(builder->cursor, NULL, seed);
    } else if (tag == TAG_RESULT) {
        importer->result_tag = spot_of_line(builder->line);
    } else if (tag == TAG_VARIANT && builder->listener->use_variant) {
        return builder->listener->use_variant(builder->context, slice_of(importer->tags[tag]));
    }
    return true;
}

static void warn_of_mention(const Importer *importer, Slice line) {
    const Slice mention = heading_read(line).mention;
    const char *variant = game_rules(game_of(importer))->settings.variant.name;
    if (mention.length > 0 && !importer->tags[TAG_VARIANT][0] &&
        builtin_find_titled(mention) != builtin_find_titled(slice_of(variant))) {
        builder_report(&importer->builder, SEVERITY_WARNING, NULL,
                       "the game is read as %s; if it is not, write \"Variant: %.*s\"", variant,
                       SLICE_ARGS(mention));
    }
}

static bool read_heading(Importer *importer, Slice line) {
    LogBuilder *builder = &importer->builder;
    const HeadingLine heading = heading_read(line);
    bool overruled = false;
    if (heading.kind == HEADING_SETTING) {
        return builder_fail(builder, NULL,
                            "a setting goes in its section, above a line [moves]; put # before "
                            "this if it is a title");
    }
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        const Slice value = heading.values[tag];
        if (value.length > 0 && importer->tags[tag][0]) {
            overruled |= !slice_is(value, importer->tags[tag]);
        } else if (value.length > 0 && !take_tag(importer, tag, &heading)) {
            return false;
        }
    }
    warn_of_mention(importer, line);
    const char *variant = game_rules(game_of(importer))->settings.variant.name;
    if (overruled) {
        builder_report(builder, SEVERITY_WARNING, NULL,
                       "the log says this elsewhere, so the line is only kept as a note");
    } else if (heading.kind == HEADING_TITLE && !slice_starts(slice_trim(line), variant) &&
               !importer->has_title) {
        importer->has_title = true;
        const char *hint = importer->tags[TAG_VARIANT][0]
                               ? ""
                               : ", or write \"Variant: NAME\" or \"Players: Ada v Bo\"";
        builder_report(builder, SEVERITY_WARNING, NULL,
                       "not a move, so taken as a title; put # before it to say so%s", hint);
    }
    return (heading.kind == HEADING_TAGS && !overruled) ||
           builder_note(builder, NOTE_ON_ITS_OWN_LINE, line);
}

/* Whether the rules, and the record so far, agree that it is the next move. */
static bool is_next_move(Importer *importer, LogItem item, MoveEffect *effect) {
    const Game *game = game_of(importer);
    builder_before_move(&importer->builder, item.ply);
    const Label label = {.player_text = item.text};
    return item.ply == game_ply(game) + 1 && item.player == game->position.turn &&
           !slice_starts(item.note, "  ") && !slice_has(item.text, "?") &&
           move_read(game, item.text, effect, &(Problem){0}) == PARSED_MOVE &&
           numbering_allows(&importer->numbering, game, &label, item.ply);
}

/* Returns whether the line is of that grammar. If so, `ok` says whether it was sound. */
static bool read_grammar(Importer *importer, Slice line, bool *ok) {
    LogBuilder *builder = &importer->builder;
    const LogItem item = log_parse_line(line);
    const bool is_move = item.kind == ITEM_MOVE && importer->table.count == 0;
    MoveEffect effect;
    *ok = true;
    if (item.kind == ITEM_EXPECTATION) {
        *ok = builder_expectation(builder, slice_trim(item.text), line);
    } else if (is_move && builder_is_skipping(builder)) {
        return importer->is_saved;
    } else if (is_move && is_next_move(importer, item, &effect)) {
        const LogMove move = {&effect, slice_from(line, slice_end(item.text))};
        *ok = builder_move(builder, move) && builder_note(builder, NOTE_ON_MOVE, item.note);
    } else if (item.kind == ITEM_CHOICE) {
        *ok = builder_choice(builder, item.player, NULL) &&
              builder_note(builder, NOTE_ON_MOVE, item.note);
    } else if (item.kind == ITEM_DRAW_OFFER) {
        *ok = builder_draw_offer(builder);
    } else if (item.kind == ITEM_NOTE && importer->is_saved) {
        *ok = builder_note(builder, NOTE_ON_ITS_OWN_LINE, item.note);
    } else if (item.kind == ITEM_OPEN) {
        *ok = builder_open(builder, NULL);
    } else if (item.kind == ITEM_CLOSE && builder->depth > 0) {
        *ok = builder_close(builder);
    } else {
        return false;
    }
    return true;
}

static bool read_play(Importer *importer, Slice line) {
    const bool was_in_note = importer->open_note.line > 0;
    const bool plain = !was_in_note && importer->builder.depth == 0;
    ItemReader reader = {.builder = &importer->builder,
                         .numbering = &importer->numbering,
                         .doubtful_names = importer->doubtful_names,
                         .placeholder = &importer->placeholder,
                         .is_saved = importer->is_saved,
                         .in_note = was_in_note};
    TableRow row;
    if (plain && (is_placeholder_line(line) ||
                  (is_blank_line(line) && token_peek(line).after_placeholder))) {
        importer->placeholder = spot_of_line(importer->builder.line);
    }
    if (plain && (is_blank_line(line) ||
                  (!importer->is_saved && table_read_header(&importer->table, line)))) {
        return true;
    }
    const bool is_row = plain && table_read_row(&importer->table, line, &row);
    const bool ok = is_row ? items_read_row(&reader, &row) : items_read_line(&reader, line);
    if (!reader.in_note) {
        importer->open_note.line = 0;
    } else if (!was_in_note) {
        importer->open_note = importer->builder.line;
    }
    return ok;
}

/* Words after the last move are notes, where they cannot be a move gone wrong. */
static bool read_prose(Importer *importer, Slice line) {
    const HeadingLine heading = heading_read(line);
    if ((heading.values[TAG_VARIANT].length > 0 || heading_is_tag(line)) &&
        heading.values[TAG_RESULT].length == 0) {
        return builder_fail(
            &importer->builder, NULL,
            "a heading goes before the moves; if a second game starts here, " ONE_GAME_A_LOG);
    }
    importer->in_closing |= ends_a_letter(line) || (game_over(game_of(importer)) &&
                                                    !is_digit(token_peek(line).text.at[0]));
    if (!importer->in_closing && !is_sentence(line)) {
        return read_play(importer, line);
    }
    if (!importer->in_closing && importer->sentence.line == 0) {
        importer->sentence = spot_of_line(importer->builder.line);
    }
    return builder_note(&importer->builder, NOTE_ON_ITS_OWN_LINE, line);
}

static bool read_typed(Importer *importer, Slice line) {
    const Slice first = token_peek(line).text;
    const IniLine ini = slice_starts(slice_trim(line), "[") ? ini_scan(line.at) : (IniLine){0};
    importer->printed = printed_matter(line, importer->printed);
    if (importer->printed == PRINTED_PROOF) {
        return builder_note(&importer->builder, NOTE_ON_ITS_OWN_LINE, line);
    }
    if (importer->printed == PRINTED_PROOF_LINE) {
        return read_play(importer, slice_skip(line, (int)strlen(PROOF_LINE_LABEL)));
    }
    if (importer->printed != PRINTED_NOTHING) {
        return true; /* A board says nothing that the moves do not. */
    }
    if (ini_is_section(ini)) {
        if (slice_is(ini.name, "game") || slice_is(ini.name, "moves")) {
            return builder_fail(&importer->builder, NULL,
                                "this looks like the start of a second game; " ONE_GAME_A_LOG);
        }
        return builder_fail(
            &importer->builder, NULL,
            "[moves] must be the last section, and stand once; move this one above it");
    }
    if (first.length > 3 && first.at[0] == 'e' &&
        guess_among(first, (const char *const[]){"expect", NULL})) {
        return builder_report(&importer->builder, SEVERITY_ERROR, NULL,
                              "\"%.*s\" is not a move; did you mean \"expect\"?",
                              QUOTED_ARGS(first));
    }
    if (game_ply(game_of(importer)) == 0) {
        if (heading_is_tag(line) || !is_play_or_notes(importer, line)) {
            return read_heading(importer, line);
        }
        warn_of_mention(importer, line);
    }
    return is_play_or_notes(importer, line) ? read_play(importer, line)
                                            : read_prose(importer, line);
}

static void warn_of_names(Importer *importer) {
    LogBuilder *builder = &importer->builder;
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        const char *name = builder->cursor->record->seats[seat].name;
        builder->line = importer->doubtful_names[seat];
        if (builder->line.line > 0) {
            builder_report(
                builder, SEVERITY_WARNING, NULL,
                "\"%s\" is taken as a player's name; write \"%s:\" if it is one, or put # "
                "before a note",
                name, name);
        }
        importer->doubtful_names[seat].line = 0;
    }
}

bool importer_read(Importer *importer, Spot line, Slice text) {
    LogBuilder *builder = &importer->builder;
    const int ply = game_ply(game_of(importer));
    const bool was_in_closing = importer->in_closing;
    bool ok = true;
    builder->line = line;
    builder->text = text.at;
    if (importer->sentence.line > 0 && holds_play(importer, text)) {
        builder->line = importer->sentence;
        return builder_fail(
            builder, NULL,
            "these words stand between two moves; put # before them if they are a note");
    }
    if (importer->open_note.line > 0) {
        ok = read_play(importer, text);
    } else if (importer->printed != PRINTED_BOARD && read_grammar(importer, text, &ok)) {
        importer->printed = PRINTED_NOTHING;
        if (game_ply(game_of(importer)) > ply) {
            importer->placeholder.line = 0;
        }
    } else {
        ok = read_typed(importer, text);
    }
    if (!ok) {
        warn_of_names(importer); /* A doubtful name may be the cause. */
    } else if (was_in_closing && game_ply(game_of(importer)) > ply) {
        importer->in_closing = false;
        builder_report(builder, SEVERITY_WARNING, NULL,
                       "the words above this move are kept as a note; put # before them to say so");
    }
    return ok;
}

bool importer_finish(Importer *importer) {
    LogBuilder *builder = &importer->builder;
    const Game *game = game_of(importer);
    const Spot last = spot_of_line(builder->line);
    ResultClaim claim;
    Problem problem;
    warn_of_names(importer);
    builder->line = last;
    if (importer->open_note.line > 0) {
        builder->line = importer->open_note;
        return builder_fail(builder, NULL,
                            "the note that begins on this line never ends; close it with }");
    }
    if (builder->depth > 0) {
        builder->line = builder->outermost;
        return builder_fail(builder, NULL,
                            "the variation that begins on this line never ends; close it with )");
    }
    if (importer->printed == PRINTED_BOARD) {
        return builder_fail(builder, NULL,
                            "a board above this line has lost its row of letters; remove it");
    }
    if (game_ply(game) == 0 && !importer->has_sections && !importer->tags[TAG_VARIANT][0] &&
        builder->expectations == 0 && (importer->is_file || importer->has_title)) {
        return builder_fail(
            builder, NULL,
            "there is no game here: no move, such as \"place h3 g2 f1\", and no code");
    }
    builder->line = importer->result_tag;
    if (builder->line.line > 0 &&
        result_claim_parse(builder->cursor, slice_of(importer->tags[TAG_RESULT]), &claim) &&
        !result_claim_holds(&claim, game, &problem)) {
        return builder_wrong_result(builder, NULL, problem.message);
    }
    return true;
}

void importer_check_spelling(Importer *importer, Spot line, Slice text) {
    if (!looks_like_moves(text)) {
        return;
    }
    const Token slip = first_misspelling(text);
    Problem problem;
    importer->builder.line = line;
    importer->builder.text = text.at;
    if (slip.kind != TOKEN_END && !refuse_move_word(slip, NULL, &problem)) {
        builder_refuse(&importer->builder, 0, &problem);
    }
}
