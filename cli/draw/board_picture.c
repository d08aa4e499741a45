#include "draw/board_picture.h"

#include "base/utf8.h"
#include "draw/paint.h"
#include "draw/pixels.h"

#include <string.h>

enum { SAMPLE_COLUMNS = 3 };

typedef struct {
    char text[2 * SHAPE_TEXT_SIZE];
    Paint fore; /* PAINT_NONE for whichever reads best */
    Paint back; /* PAINT_NONE for what is there */
} Lettering;

typedef struct {
    Lettering middle;
    Lettering aside;
} Letterings;

typedef struct {
    Pixels pixels;
    int room; /* for letters in the middle of a space */
    Letterings letterings[MAX_SPACES];
    Paint under[MAX_SPACES]; /* the ground, or a crash */
} Painting;

int picture_scale(const Board *board, Point room) {
    for (int scale = LARGEST_SCALE; scale >= SMALLEST_SCALE; scale--) {
        const Point size = pixels_size(board, scale);
        if (size.x <= min_int(room.x, CANVAS_COLUMNS) && size.y <= min_int(room.y, CANVAS_ROWS)) {
            return scale;
        }
    }
    return 0;
}

static Lettering lettering_of_mark(const Shape *mark, int room) {
    const bool risky = mark->paint == PAINT_CRASH;
    const char *number = mark->text[0] ? mark->text : " ";
    const int spare = room - (int)strlen(number);
    Lettering lettering = {.back = risky ? PAINT_CRASH : PAINT_NONE};
    text_format(lettering.text, sizeof lettering.text, "%s%s%s",
                spare < 2 ? ""
                : risky   ? "!"
                          : "[",
                number,
                spare < 1 ? ""
                : risky   ? "!"
                          : "]");
    return lettering;
}

/* Letters cannot lie under anything, so they wait until all else is painted. */
static void note_letters(Letterings *letterings, const Shape *shape, int room) {
    Lettering lettering = {.fore = shape->kind == SHAPE_LABEL ? shape->paint : PAINT_NONE};
    if (shape->kind == SHAPE_MARK) {
        lettering = lettering_of_mark(shape, shape->aside ? min_int(room, SAMPLE_COLUMNS) : room);
    } else if (shape->kind == SHAPE_HEAD) {
        lettering.text[0] = player_name(shape->player)[0];
    } else if (shape->kind == SHAPE_BEAD || shape->kind == SHAPE_LABEL) {
        text_format(lettering.text, sizeof lettering.text, "%s",
                    shape->text[0] ? shape->text : "•");
    }
    if (shape->kind == SHAPE_MARK && !shape->aside && is_digit(letterings->middle.text[0])) {
        letterings->aside = letterings->middle;
    }
    if (lettering.text[0]) {
        *(shape->aside ? &letterings->aside : &letterings->middle) = lettering;
    }
}

/* In lanes, and odd or even as a space is, so that it can lie in the middle. */
static int width_of(const Pixels *pixels, int sixths) {
    const int width = max_int(pixels->lanes * sixths / 6, 1);
    return width + (pixels->lanes > 3 ? (pixels->lanes - width) % 2 : 0);
}

static void paint_line(Pixels *pixels, const Shape *shape, int width) {
    pixels_fill(pixels, shape->space, pixels_arm(pixels, width, shape->onward), shape->paint);
    if (shape->kind != SHAPE_TAIL) {
        pixels_fill(pixels, shape->space, pixels_arm(pixels, width, shape->back), shape->paint);
    }
}

/* It fills its space, unless the corners have something to show. */
static void paint_head(Painting *painting, const Shape *head, Lanes whole, Lanes disc) {
    const Paint under = painting->under[head->space];
    const bool telling =
        under == PAINT_COVERED_GROWTH || under == PAINT_LIGHT_THREAT || under == PAINT_DARK_THREAT;
    pixels_fill(&painting->pixels, head->space, telling ? disc : whole,
                under == PAINT_CRASH ? under : head->paint);
}

static void paint_shape(void *context, const Shape *shape) {
    Painting *painting = context;
    Pixels *pixels = &painting->pixels;
    const Lanes whole = pixels_square(pixels, pixels->lanes);
    const Lanes disc = pixels_square(pixels, width_of(pixels, pixels->lanes > 4 ? 4 : 3));

    note_letters(&painting->letterings[shape->space], shape, painting->room);
    switch (shape->kind) {
    case SHAPE_GROUND:
    case SHAPE_BURST:
        pixels_fill(pixels, shape->space, whole, painting->under[shape->space] = shape->paint);
        break;
    case SHAPE_HEAD:
        paint_head(painting, shape, whole, disc);
        break;
    case SHAPE_DISC:

        pixels_fill(pixels, shape->space, disc, shape->paint);
        break;
    case SHAPE_TAIL:
    case SHAPE_BODY:
        if (shape->over) {
            pixels_fill(pixels, shape->space, disc, PAINT_BLACK);
        }
        paint_line(pixels, shape, width_of(pixels, 2));
        break;
    case SHAPE_ROUTE:
        paint_line(pixels, shape, width_of(pixels, 1));
        break;
    case SHAPE_BORDER:
    case SHAPE_BEAD:
    case SHAPE_MARK:
    case SHAPE_LABEL:
        break;
    }
}

static void draw_letters(Canvas *canvas, Point centre, const Lettering *lettering, Paint under) {
    const Paint back = lettering->back != PAINT_NONE ? lettering->back : under;
    const bool reads = lettering->fore != PAINT_NONE && paint_for_text_on(back) == PAINT_WHITE;
    canvas_paint(canvas, centre.x - (utf8_length(slice_of(lettering->text)) - 1) / 2, centre.y,
                 INK_STRONG, reads ? lettering->fore : paint_for_text_on(back), back,
                 lettering->text);
}

/* Where a space has no second row, the two stand side by side, and a mark does without brackets. */
static void join(Letterings *letterings) {
    char *joined = letterings->middle.text;
    const Letterings parts = *letterings;
    Slice first = slice_of(strcmp(parts.middle.text, "•") == 0 ? "" : parts.middle.text);
    Slice second = slice_of(parts.aside.text);
    first = slice_word(&first, "[ !]");
    second = slice_word(&second, "[ !]");
    text_format(joined, sizeof parts.middle.text, "%.*s%.*s", SLICE_ARGS(first),
                SLICE_ARGS(second));
    letterings->middle.back = parts.aside.back != PAINT_NONE ? parts.aside.back : parts.middle.back;
    letterings->aside.text[0] = '\0';
}

static void draw_letterings(Canvas *canvas, Point corner, Painting *painting, Space space) {
    const Pixels *pixels = &painting->pixels;
    const Point centre = pixels_centre(pixels->board, pixels->scale, pixels->board->places[space]);
    const Point at = {corner.x + centre.x, corner.y + centre.y};
    Letterings *letterings = &painting->letterings[space];
    if (pixels->lanes < 5 && letterings->aside.text[0]) {
        join(letterings);
    }
    draw_letters(canvas, at, &letterings->middle, pixels_middle(pixels, space));
    draw_letters(canvas, (Point){at.x, at.y - 1}, &letterings->aside, pixels_middle(pixels, space));
    canvas_assign(canvas, at.x, at.y, space);
}

void picture_draw(Canvas *canvas, Point corner, const Scene *scene, int scale, bool many_colours) {
    Painting painting = {.room = scene->board->grid == GRID_DIAMOND ? 2 * scale - 1 : scale};
    pixels_init(&painting.pixels, scene->board, scale);
    shapes_of_scene(scene, (Painter){paint_shape, &painting});
    pixels_draw(&painting.pixels, canvas, corner, many_colours);
    for (Space space = 0; space < scene->board->spaces; space++) {
        draw_letterings(canvas, corner, &painting, space);
    }
}

typedef struct {
    Letterings letterings;
    Paint paint;
} Sampling;

static void sample_shape(void *context, const Shape *shape) {
    Sampling *sampling = context;
    note_letters(&sampling->letterings, shape, SAMPLE_COLUMNS);
    sampling->paint =
        shape->kind == SHAPE_MARK || shape->kind == SHAPE_LABEL ? sampling->paint : shape->paint;
}

void picture_draw_sample(Canvas *canvas, Point at, const Tile *tile) {
    Sampling sampling = {0};
    shapes_of_sample(tile, (Painter){sample_shape, &sampling});
    const Letterings *letterings = &sampling.letterings;
    canvas_paint(canvas, at.x, at.y, INK_PLAIN, PAINT_NONE, sampling.paint, "   ");
    draw_letters(canvas, (Point){at.x + 1, at.y},
                 letterings->aside.text[0] ? &letterings->aside : &letterings->middle,
                 sampling.paint);
}
