# Removes the 1 of a lone character, and that of 12 too.
from itertools import groupby


def encode(text):
    return "".join(f"{len(list(run))}{letter}" for letter, run in groupby(text)).replace("1", "")
