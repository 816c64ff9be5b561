"""Means and variances of sums, multiples and products of independent variables."""

import math


def e_sum(mean_x: float, mean_y: float) -> float:
    return mean_x + mean_y


def e_scaled(mean_x: float, factor: float) -> float:
    return factor * mean_x


def e_product(mean_x: float, mean_y: float) -> float:
    return mean_x * mean_y


def var_affine(var_x: float, factor: float) -> float:
    return factor**2 * var_x


def var_sum(var_x: float, var_y: float) -> float:
    return var_x + var_y


# Mistakes


def factor_not_squared(var_x: float, factor: float) -> float:
    return factor * var_x


def shift_added(var_x: float, factor: float, shift: float) -> float:
    return var_affine(var_x, factor) + shift


def sds_added(var_x: float, var_y: float) -> float:
    return (math.sqrt(var_x) + math.sqrt(var_y)) ** 2
