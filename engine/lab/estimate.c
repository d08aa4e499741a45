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

/* Near Student's t, which matters where there are few games. */
static double student(double freedom) {
    return Z_95 + 2.4 / freedom + 3 / (freedom * freedom) + 5.3 / pow(freedom, 4);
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
        /* That they vary less than tosses would is believed only as far as their number allows. */
        const double alike =
            fmin(variance > 0 ? share * (1 - share) / variance : 4 * tosses, (double)ratio.y);
        const double freedom = tosses * fresh - 1;
        tosses = fmax(fmin(alike, tosses), freedom < 1 ? 0
                                                       : alike * pow(Z_95 / student(freedom), 2) *
                                                             freedom / (freedom + 1));
    }
    const double spread = Z_95 * Z_95 / (tosses * fresh);
    const double middle = (share + spread / 2) / (1 + spread);
    const double margin = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    return (Estimate){true,
                      true,
                      share,
                      ratio.x == 0 ? 0 : middle - margin,
                      ratio.x == ratio.y ? 1 : middle + margin,
                      .open = false};
}

/* The sample may have missed a rare game that is far from the rest: up to 3 in n, by the rule of
 * three. */
Estimate estimate_mean(Ratio ratio, double fresh, double most) {
    if (ratio.y == 0) {
        return (Estimate){0};
    }
    const double mean = (double)ratio.x / (double)ratio.y;
    const double freedom = (double)ratio.terms * fresh - 1;
    if (freedom < 0.5) {
        return (Estimate){true, false, mean, 0, fmax(most, mean), .open = true};
    }
    const double margin =
        student(fmax(freedom, 1)) * sqrt(variance_of(ratio, mean) * (double)ratio.terms / freedom);
    const double unseen = 3 / (freedom + 4);
    return (Estimate){
        true,
        false,
        mean,
        fmax(mean - hypot(margin, unseen * mean), 0),
        fmax(mean, fmin(mean + hypot(margin, unseen * fmin(most - mean, fmax(mean, 1))), most)),
        .open = false};
}

Estimate estimate_quantile_rank(double share, double games) {
    const double margin = Z_95 * sqrt(share * (1 - share) / games) + 0.5 / games;
    return (Estimate){true, true, share, share - margin, share + margin, .open = false};
}

Estimate estimate_complement(Estimate share) {
    return (Estimate){share.known,    true,          1 - share.value,
                      1 - share.high, 1 - share.low, .open = false};
}

/* Newcombe's method, with Bonferroni's correction. */
int estimate_compare(Estimate a, Estimate b, int comparisons) {
    if (!a.known || !b.known || a.share != b.share || a.value == b.value) {
        return 0;
    }
    const bool above = a.value > b.value;
    const double margin =
        above ? hypot(a.value - a.low, b.high - b.value) : hypot(a.high - a.value, b.value - b.low);
    /* A median's interval can close on one whole number, which is still only right to a half. */
    const double chance =
        erfc(fabs(a.value - b.value) / ((margin > 0 ? margin : 0.5) / Z_95) / sqrt(2));
    if (chance * comparisons >= 0.05) {
        return 0;
    }
    return above ? 1 : -1;
}

Estimate estimate_of_values(const double *values, int count) {
    double mean = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        mean += values[i] / count;
    }
    for (int i = 0; i < count; i++) {
        squares += (values[i] - mean) * (values[i] - mean);
    }
    const double margin = student(count - 1) * sqrt(squares / (count - 1) / count);
    return (Estimate){.known = true, .value = mean, .low = mean - margin, .high = mean + margin};
}
