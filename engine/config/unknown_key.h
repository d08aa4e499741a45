/* Says that there is no such section or key, and which was probably meant. */
#ifndef CONFIG_UNKNOWN_KEY_H
#define CONFIG_UNKNOWN_KEY_H

#include "base/diagnostics.h"

bool section_exists(Slice name);
void diagnose_unknown_section(Diagnostics *diagnostics, Spot spot, Slice name);
void diagnose_unknown_key(Diagnostics *diagnostics, Spot spot, Slice section, Slice name);

#endif
