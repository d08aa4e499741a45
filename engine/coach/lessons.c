#include "coach/lessons.h"

#include "base/utf8.h"
#include "coach/made_lessons.h"
#include "import/load.h"

#include <string.h>

static bool is_for_coil(const Builtin *lesson) {
    return strcmp(lesson->name, "coil") == 0;
}

bool lesson_is_in_course(const Builtin *lesson) {
    return !is_for_coil(lesson);
}

static char *notes_of(const RecordNode *node, NoteKind kind) {
    Buffer text = {0};
    const char *separator = "";
    for (const Note *note = node->notes; note; note = note->next) {
        if (note->kind == kind) {
            buffer_printf(&text, "%s%s", separator, note->text);
            separator = " ";
        }
    }
    return buffer_release(&text);
}

static const Note *first_note(const RecordNode *node, NoteKind kind) {
    const Note *note = node->notes;
    while (note && note->kind != kind) {
        note = note->next;
    }
    return note;
}

static Aim aim_of(const Standings *standings, const Standing *answer) {
    if (answer->outcome == OUTCOME_WIN) {
        return AIM_WIN;
    }
    for (int i = 0; i < standings->count; i++) {
        if (standings->moves[i].exposed > answer->exposed) {
            return AIM_GUARD;
        }
    }
    return AIM_HOLD;
}

static bool add_step(Exercises *exercises, const Cursor *cursor, const Builtin *lesson,
                     int number) {
    const RecordNode *answer = cursor->node->next;
    const Note *expected = first_note(answer, NOTE_EXPECTATION);
    Standings standings;
    const Aim aim = expected ? AIM_EXPECTED : AIM_HOLD;
    if (!judge_once(NULL, &cursor->game, exercise_scrutiny(aim), &standings)) {
        return false;
    }
    const Standing *standing = standings_find(&standings, answer->effect.move);
    Exercise step = {.aim = aim,
                     .plies = standing->plies,
                     .best = answer->effect.move,
                     .key = strdup(lesson->name),
                     .lesson = number,
                     .target = NOWHERE,
                     .task = notes_of(cursor->node, NOTE_ON_ITS_OWN_LINE),
                     .moral = notes_of(answer, NOTE_ON_MOVE)};
    text_format(step.title, sizeof step.title, "%s", cursor->record->rules->settings.variant.about);
    if (expected) {
        text_format(step.expectation, sizeof step.expectation, "%s",
                    expected->text + sizeof "expect");
    } else {
        step.aim = aim_of(&standings, standing);
    }
    if (slice_starts(slice_of(step.expectation), "head ")) {
        step.target = answer->effect.snake.head;
    }
    return exercises_add(exercises, step, &cursor->game, NULL);
}

static bool add_lesson(Exercises *exercises, const Builtin *lesson, bool for_coil) {
    Buffer text = {0};
    builtin_write(&text, lesson);
    Cursor *cursor = log_from_text(buffer_text(&text));
    bool ok = cursor && cursor_goto(cursor, &cursor->record->start);
    /* Coil's course has its own lesson in place of those on biting. */
    const bool is_on_biting = ok && cursor->record->rules->settings.contact.bite > 0;
    const bool wanted = for_coil ? !is_on_biting : lesson_is_in_course(lesson);
    const int number = exercises_next_lesson(exercises);
    for (; ok && wanted && cursor->node->next; cursor_forward(cursor)) {
        if (first_note(cursor->node, NOTE_ON_ITS_OWN_LINE)) {
            ok = add_step(exercises, cursor, lesson, number);
        }
    }
    cursor_free(cursor);
    buffer_destroy(&text);
    return ok;
}

bool lessons_for(Exercises *exercises, const Rules *rules) {
    static const char *const with_course[] = {"classic", "chase", "coil", NULL};
    const Builtin *variant = rules ? builtin_with_rules(rules) : builtin_variants;
    if (!variant || slice_among(slice_of(variant->name), with_course) < 0) {
        return lessons_make(exercises, rules);
    }
    bool ok = true;
    for (const Builtin *lesson = builtin_lessons; ok && lesson->name; lesson++) {
        ok = add_lesson(exercises, lesson, is_for_coil(variant));
    }
    return ok;
}
