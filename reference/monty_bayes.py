"""The game show again, with the door that the host opens as evidence. Doors count from 1."""

from fractions import Fraction

from reference import bayes, monty_hall


def likelihoods(doors: int, picked: int, opened: int) -> list[float]:
    numbers = range(1, doors + 1)
    choices = [set(numbers) - {picked, car} for car in numbers]
    return [(opened in allowed) / len(allowed) for allowed in choices]


def p_opens(doors: int, likelihoods: list[float]) -> float:
    return bayes.total_probability(_priors(doors), likelihoods)


def posterior(doors: int, likelihoods: list[float], p_opens_3: float) -> list[float]:
    return [bayes.rule(1 / doors, likelihood, p_opens_3) for likelihood in likelihoods]


def best(posterior: list[float], picked: int) -> str:
    others = [p for door, p in enumerate(posterior, start=1) if door != picked]
    return monty_hall.best(Fraction(posterior[picked - 1]), Fraction(max(others)))


def _priors(doors: int) -> list[float]:
    return [1 / doors] * doors


# Mistakes


def likelihoods_of_empty_door(doors: int, opened: int) -> list[float]:
    return [float(car != opened) for car in range(1, doors + 1)]


def p_empty(doors: int, opened: int) -> float:
    return p_opens(doors, likelihoods_of_empty_door(doors, opened))


def closed_doors_even(doors: int, opened: int) -> list[float]:
    return bayes.posterior(_priors(doors), likelihoods_of_empty_door(doors, opened))
