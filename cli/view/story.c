#include "view/story.h"

#include "text/log.h"
#include "text/narrate.h"
#include "view/paragraph.h"

enum { NOTE_INDENT = 5 };

void write_move_line(Buffer *out, const Game *game, const Walk *walk) {
    log_write_move(out, game, game->ply);
    if (move_kind(walk->move) <= MOVE_DASH) {
        buffer_add(out, ": ");
        narrate_move(out, game_rules(game), walk);
    }
}

void print_notes(FILE *out, const Look *look, const Record *record) {
    const int ply = record->game.ply;
    for (int i = record_first_note(record, ply);
         i < record->note_count && record->notes[i].ply == ply; i++) {
        Slice rest = slice_of(record->notes[i].text);
        while (record->notes[i].kind != NOTE_EXPECTATION && rest.length > 0) {
            const Slice line = take_line(&rest, paragraph_width(look, NOTE_INDENT));
            print_paragraph(out, look, "   #", NOTE_INDENT, line);
        }
    }
}

void print_result(FILE *out, const Look *look, const Record *record) {
    const Player winner = record->game.result.winner;
    if (game_over(&record->game)) {
        Buffer text = {0};
        narrate_result(&text, &record->game, record_winner_name(record));
        fprintf(out, "%s%s%s\n",
                INKED(look, winner == NOBODY ? INK_STRONG : ink_for(INK_ORANGE, winner),
                      buffer_text(&text)));
        buffer_destroy(&text);
    }
}

void print_latest(FILE *out, const Look *look, Record *record) {
    Walk walk;
    if (game_last_move(&record->game, &walk)) {
        Buffer line = {0};
        write_move_line(&line, &record->game, &walk);
        fprintf(out, "%s\n", buffer_text(&line));
        buffer_destroy(&line);
    }
    print_notes(out, look, record);
    print_result(out, look, record);
}
