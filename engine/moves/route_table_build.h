/* Turns the routes from every space into the tables that move generation reads. */
#ifndef MOVES_ROUTE_TABLE_BUILD_H
#define MOVES_ROUTE_TABLE_BUILD_H

#include "variant/rules.h"

/* Does nothing where the settings allow no tables or memory runs out: play is then only slower. */
void route_tables_build(Rules *rules);

/* No game under these rules may be in use. */
void route_tables_drop(Rules *rules);

#endif
