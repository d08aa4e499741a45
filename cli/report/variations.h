/* The variants that a command line asks for: each rules file, with each combination of --vary. */
#ifndef REPORT_VARIATIONS_H
#define REPORT_VARIATIONS_H

#include "arguments/options.h"
#include "lab/playtest.h"

Status variations_add(Playtest *playtest, const Options *options, Words names);

#endif
