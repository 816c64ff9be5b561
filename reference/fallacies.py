"""Arguments that turn a conditional probability round."""

from reference import bayes


def p_pope_given_human(humans: int) -> float:
    return 1 / humans


def p_alien_given_pope(humans: int, p_pope_given_alien: float, p_alien: float) -> float:
    return bayes.updated(p_alien, p_pope_given_alien, p_pope_given_human(humans))


def p_human_given_pope(humans: int, p_pope_given_alien: float, p_alien: float) -> float:
    return 1 - p_alien_given_pope(humans, p_pope_given_alien, p_alien)


def risk_ratio(
    soccer_accidents: int, soccer_players: int, other_accidents: int, other_players: int
) -> float:
    return (soccer_accidents / soccer_players) / (other_accidents / other_players)


# Mistakes


def count_ratio(soccer_accidents: int, other_accidents: int) -> float:
    return soccer_accidents / other_accidents
