/* Keeps nets that have been learned. It only saves time, so none of its failures is an error. */
#ifndef STORE_NET_CACHE_H
#define STORE_NET_CACHE_H

#include "ai/train.h"

/* Gives the same net as train, but looks in the cache first and leaves the net there. */
Trainer train_or_recall;

#endif
