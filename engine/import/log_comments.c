#include "import/log_comments.h"

#include "config/ini.h"

typedef struct {
    Key key;
    Fact fact;
    const Given *given;
} Anchor;

static void consider(Anchor *nearest, Anchor other, int line) {
    const Given *given = other.given;
    if (is_given(*given) && max_int(given->spot.line, given->last_line) >= line &&
        (!nearest->given || given->spot.line < nearest->given->spot.line)) {
        *nearest = other;
    }
}

/* The key on that line or the next that has one. Those that a log may lack pass their comments on.
 */
static Anchor anchor_for(const Header *header, int line) {
    Anchor nearest = {KEY_NONE, FACT_COUNT, NULL};
    for (Key key = 0; key < KEY_COUNT; key++) {
        consider(&nearest, (Anchor){key, FACT_COUNT, &header->settings[key]}, line);
    }
    for (Fact fact = 0; fact < FACT_COUNT; fact++) {
        consider(&nearest,
                 (Anchor){KEY_NONE, fact == FACT_RESULT ? FACT_PLIES : fact, &header->facts[fact]},
                 line);
    }
    consider(&nearest, (Anchor){KEY_VARIANT_NAME, FACT_COUNT, &header->extends}, line);
    return nearest;
}

bool log_keep_comments(Record *record, const Source *source, const Header *header) {
    for (Spot line = header->first_section; line.file && line.line <= header->moves.line;) {
        const Slice comment = ini_comment(line.text);
        if (comment.length > 0) {
            const Anchor anchor = anchor_for(header, line.line);
            const bool in_value =
                anchor.given && anchor.given->whole && anchor.given->spot.line == line.line;
            if (!in_value &&
                !record_add_comment(record, anchor.key, anchor.fact, slice_skip(comment, 1))) {
                return false;
            }
        }
        if (!source_next_line(source, &line)) {
            break;
        }
    }
    return true;
}
