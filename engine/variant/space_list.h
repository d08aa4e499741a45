/* Reads and writes names of spaces, and lists of them such as `*b3 c4+d5 centre:2`. */
#ifndef VARIANT_SPACE_LIST_H
#define VARIANT_SPACE_LIST_H

#include "variant/keys.h"

/* Reads a letter and a row up to 99. The caller checks whether its board has that place. */
bool place_parse(Slice word, Place *place);

/* Adds to the list. A refusal leaves it as it was. */
bool space_list_parse(SpaceList *list, KeyType type, Slice text, Problem *problem);
void space_list_write(Buffer *out, const SpaceList *list);

/* Reads what a growth space adds, such as "2" or "-2". */
bool growth_amount_parse(Slice text, int *amount);

#endif
