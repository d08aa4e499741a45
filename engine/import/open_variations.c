#include "import/open_variations.h"

bool variation_open(OpenVariations *open, const Cursor *cursor, const char *bracket,
                    Problem *problem) {
    if (open->awaits_first_move) {
        return problem_at(problem, bracket, "a variation begins with a move");
    }
    if (open->depth == MAX_VARIATION_DEPTH) {
        return problem_at(problem, bracket, "variations nest at most %d deep", MAX_VARIATION_DEPTH);
    }
    open->resume_at[open->depth++] = cursor ? cursor->node : NULL;
    open->awaits_first_move = true;
    return true;
}

void variation_before_move(OpenVariations *open, Cursor *cursor, Slice number) {
    int ply = 0;
    slice_to_int(number, 1, INT_MAX, &ply);
    if (open->awaits_first_move && cursor && ply != game_ply(&cursor->game) + 1) {
        cursor_back(cursor);
    }
    open->awaits_first_move = false;
}

bool variation_close(OpenVariations *open, Cursor *cursor, const char *bracket, Problem *problem) {
    RecordNode *resume_at = open->resume_at[--open->depth];
    open->awaits_first_move = false;
    return !cursor || !resume_at || cursor_goto(cursor, resume_at) ||
           problem_at(problem, bracket, "out of memory");
}

void variations_close_all(OpenVariations *open, Cursor *cursor) {
    if (open->depth > 0 && open->resume_at[0]) {
        while (variation_depth(cursor->record, cursor->node) > 0) {
            cursor_seek(cursor, variation_of(cursor->record, cursor->node)->ply - 1);
        }
        cursor_seek(cursor, open->resume_at[0]->ply);
    }
    *open = (OpenVariations){0};
}
