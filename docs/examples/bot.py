#!/usr/bin/env python3
"""A bot for Slither: it wins if it can, stays safe, and grows."""

import json
import random
import sys
from typing import Any

RANK: dict[str, int] = {"wins": 2, "safe": 1, "loses": 0}


def merit(move: dict[str, Any]) -> tuple[int, int, float]:
    return RANK[move["outcome"]], move["length"], random.random()


for line in sys.stdin:
    message: dict[str, Any] = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "move":
        print(max(message["moves"], key=merit)["move"], flush=True)
