/* The library's rules files and logs. */
#include "config/rules_write.h"
#include "import/load.h"
#include "library.h"
#include "record/log_write.h"

#include <string.h>

static slither_rules *rules_or_error(Rules *rules, Diagnostics *diagnostics,
                                     slither_error **error) {
    if (!rules) {
        library_fail(error, buffer_text(&diagnostics->text));
    }
    diagnostics_destroy(diagnostics);
    return rules;
}

slither_rules *slither_rules_load(const char *name, const char *const *changes,
                                  slither_error **error) {
    RulesRequest request = {.name = name, .assignments = changes};
    while (changes && changes[request.assignment_count]) {
        request.assignment_count++;
    }
    Diagnostics diagnostics = {0};
    return rules_or_error(rules_load(request, &diagnostics), &diagnostics, error);
}

slither_rules *slither_rules_from_text(const char *text, slither_error **error) {
    Diagnostics diagnostics = {0};
    Source source;
    Rules *rules = source_from_bytes(&source, "rules", slice_of(text ? text : ""), &diagnostics)
                       ? rules_from_source(&source, (RulesRequest){0}, &diagnostics)
                       : NULL;
    source_destroy(&source);
    return rules_or_error(rules, &diagnostics, error);
}

static slither_game *game_or_error(Cursor *cursor, Diagnostics *diagnostics,
                                   slither_error **error) {
    slither_game *game = NULL;
    if (diagnostics->errors > 0) {
        library_fail(error, buffer_text(&diagnostics->text));
        cursor_free(cursor);
    } else {
        game = library_wrap(cursor, error);
    }
    diagnostics_destroy(diagnostics);
    return game;
}

slither_game *slither_game_load(const char *path, slither_error **error) {
    Diagnostics diagnostics = {0};
    return game_or_error(log_load(path, (LogRequest){0}, &diagnostics).cursor, &diagnostics, error);
}

slither_game *slither_game_from_text(const char *text, slither_error **error) {
    Diagnostics diagnostics = {0};
    Source source;
    Cursor *cursor = source_from_bytes(&source, "log", slice_of(text ? text : ""), &diagnostics)
                         ? log_read(&source, (LogRequest){0}, &diagnostics).cursor
                         : NULL;
    source_destroy(&source);
    return game_or_error(cursor, &diagnostics, error);
}

bool slither_game_save(const slither_game *game, const char *path, slither_error **error) {
    const int cause = log_save(game->cursor->record, path);
    if (cause != 0) {
        Diagnostics diagnostics = {0};
        diagnose(&diagnostics, SEVERITY_ERROR, spot_in_file(path), "cannot save: %s",
                 strerror(cause));
        library_fail(error, buffer_text(&diagnostics.text));
        diagnostics_destroy(&diagnostics);
    }
    return cause == 0;
}

static char *text_or_error(Buffer *buffer, slither_error **error) {
    char *text = buffer_release(buffer);
    if (!text) {
        library_fail(error, "out of memory");
    }
    return text;
}

char *slither_rules_text(const slither_game *game, slither_error **error) {
    Buffer text = {0};
    settings_write(&text, &game->cursor->record->rules->settings, (RulesStyle){0});
    return text_or_error(&text, error);
}

char *slither_game_text(const slither_game *game, slither_error **error) {
    Buffer text = {0};
    log_write(&text, game->cursor->record);
    return text_or_error(&text, error);
}
