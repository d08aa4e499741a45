/* The variants that a command line asks for: each rules file, with each combination of --vary. */
#ifndef REPORT_VARY_H
#define REPORT_VARY_H

#include "config/rules_file.h"
#include "lab/playtest.h"
#include "options/options.h"

Status vary_add_variants(Playtest *playtest, const Options *options, Words names);

/* Notes how a command names the variant that was added last. False if memory ran out. */
bool variant_name_source(Playtest *playtest, RulesRequest request);

#endif
