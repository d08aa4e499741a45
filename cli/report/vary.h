/* Adds the variants that a command line asks for: each rules file, with every mix of --vary. */
#ifndef REPORT_VARY_H
#define REPORT_VARY_H

#include "lab/playtest.h"
#include "options/options.h"

Status vary_add_variants(Playtest *playtest, const Options *options, Words names);

#endif
