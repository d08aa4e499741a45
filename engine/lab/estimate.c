#include "lab/estimate.h"

#include <math.h>

#define Z_95 1.959964

void ratio_add(Ratio *ratio, int64_t x, int64_t y) {
    ratio_merge(ratio, &(Ratio){1, (uint64_t)x, (uint64_t)y, (uint64_t)(x * x), (uint64_t)(x * y),
                                (uint64_t)(y * y)});
}

void ratio_merge(Ratio *into, const Ratio *from) {
    into->terms += from->terms;
    into->x += from->x;
    into->y += from->y;
    into->xx += from->xx;
    into->xy += from->xy;
    into->yy += from->yy;
}

Ratio ratio_of_count(int64_t count, int64_t games) {
    const uint64_t x = (uint64_t)count;
    const uint64_t y = (uint64_t)games;
    return (Ratio){y, x, y, x, x, y};
}

static double variance_of(Ratio ratio, double value) {
    const double squares =
        (double)ratio.xx - 2 * value * (double)ratio.xy + value * value * (double)ratio.yy;
    return fmax(squares, 0) / ((double)ratio.y * (double)ratio.y);
}

/* Wilson's interval, for as many coin tosses as would vary by as much as these games did. */
Estimate estimate_share(Ratio ratio, double fresh) {
    if (ratio.y == 0) {
        return (Estimate){.share = true};
    }
    const double share = (double)ratio.x / (double)ratio.y;
    const double variance = variance_of(ratio, share);
    double tosses = (double)ratio.terms;
    if (ratio.x > 0 && ratio.x < ratio.y) {
        tosses = fmin(variance > 0 ? share * (1 - share) / variance : 4 * tosses, (double)ratio.y);
    }
    const double spread = Z_95 * Z_95 / (tosses * fresh);
    const double middle = (share + spread / 2) / (1 + spread);
    const double margin = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    return (Estimate){true, true, share, ratio.x == 0 ? 0 : middle - margin,
                      ratio.x == ratio.y ? 1 : middle + margin};
}

Estimate estimate_mean(Ratio ratio, double fresh) {
    if (ratio.y == 0) {
        return (Estimate){0};
    }
    const double mean = (double)ratio.x / (double)ratio.y;
    const double freedom = fmax((double)ratio.terms * fresh - 1, 1);
    /* Near Student's t, which matters where there are few games. */
    const double t = Z_95 + 2.4 / freedom + 3 / (freedom * freedom) + 5.3 / pow(freedom, 4);
    const double margin = t * sqrt(variance_of(ratio, mean) * (double)ratio.terms / freedom);
    return (Estimate){true, false, mean, fmax(mean - margin, 0), mean + margin};
}

/* Newcombe's method, with Bonferroni's correction. */
int estimate_compare(Estimate a, Estimate b, int comparisons) {
    if (!a.known || !b.known || a.share != b.share || a.value == b.value) {
        return 0;
    }
    const bool above = a.value > b.value;
    const double margin =
        above ? hypot(a.value - a.low, b.high - b.value) : hypot(a.high - a.value, b.value - b.low);
    const double chance =
        margin > 0 ? erfc(fabs(a.value - b.value) / (margin / Z_95) / sqrt(2)) : 0;
    if (chance * comparisons >= 0.05) {
        return 0;
    }
    return above ? 1 : -1;
}
