#include "core/fan.h"

/* The counts for every value of the lowest 2, 4 and 6 bits, when `above` higher ones are set. */
#define COUNTS_2(above) (above), (above) + 1, (above) + 1, (above) + 2
#define COUNTS_4(above)                                                                            \
    COUNTS_2(above), COUNTS_2((above) + 1), COUNTS_2((above) + 1), COUNTS_2((above) + 2)
#define COUNTS_6(above)                                                                            \
    COUNTS_4(above), COUNTS_4((above) + 1), COUNTS_4((above) + 1), COUNTS_4((above) + 2)

const uint8_t bits_in_byte[UINT8_MAX + 1] = {COUNTS_6(0), COUNTS_6(1), COUNTS_6(1), COUNTS_6(2)};
