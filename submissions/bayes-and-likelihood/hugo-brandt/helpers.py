"""Helpers by Hugo Brandt, an invented student."""

from math import comb


def binomial(n, k, p):
    return comb(n, k) * p**k * (1 - p) ** (n - k)
