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

/* Approximates Student's t at 95%, which is wider than Z_95 when there are few games. */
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
        /* Games may vary less than tosses would, but it takes many games to show that. */
        const double alike =
            fmin(variance > 0 ? share * (1 - share) / variance : 4 * tosses, (double)ratio.y);
        const double freedom = tosses * fresh - 1;
        tosses = fmin(alike, tosses);
        if (freedom >= 1) {
            tosses =
                fmax(tosses, alike * pow(Z_95 / student(freedom), 2) * freedom / (freedom + 1));
        }
    }
    const double spread = Z_95 * Z_95 / (tosses * fresh);
    const double middle = (share + spread / 2) / (1 + spread);
    const double margin = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    const double low = ratio.x == 0 ? 0 : middle - margin;
    const double high = ratio.x == ratio.y ? 1 : middle + margin;
    return (Estimate){.known = true, .share = true, .value = share, .low = low, .high = high};
}

/* The interval allows for outliers that the sample missed: up to 3 in n, by the rule of three. */
Estimate estimate_mean(Ratio ratio, double fresh, double most) {
    if (ratio.y == 0) {
        return (Estimate){0};
    }
    const double mean = (double)ratio.x / (double)ratio.y;
    const double freedom = (double)ratio.terms * fresh - 1;
    if (freedom < 0.5) {
        return (Estimate){.known = true, .value = mean, .high = fmax(most, mean), .open = true};
    }
    const double margin =
        student(fmax(freedom, 1)) * sqrt(variance_of(ratio, mean) * (double)ratio.terms / freedom);
    const double unseen = 3 / (freedom + 4);
    const double low = fmax(mean - hypot(margin, unseen * mean), 0);
    const double high = fmin(mean + hypot(margin, unseen * fmin(most - mean, fmax(mean, 1))), most);
    return (Estimate){.known = true, .value = mean, .low = low, .high = fmax(mean, high)};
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
    if (a.value < b.value) {
        return -estimate_compare(b, a, comparisons);
    }
    double margin = hypot(a.value - a.low, b.high - b.value);
    if (margin == 0) {
        margin =
            0.5; /* A median's interval can shrink to one whole number, right only to a half. */
    }
    const double chance = erfc((a.value - b.value) / (margin / Z_95) / sqrt(2));
    return chance * comparisons < 0.05 ? 1 : 0;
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
