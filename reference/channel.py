"""A bit that may be flipped on its way."""

from reference import bayes


def p_receive_1(p_send_1: float, flip_0: float, flip_1: float) -> float:
    return bayes.p_evidence(p_send_1, 1 - flip_1, flip_0)


def p_sent_1_given_1(p_send_1: float, flip_1: float, p_receive_1: float) -> float:
    return bayes.rule(p_send_1, 1 - flip_1, p_receive_1)


def p_sent_0_given_0(p_send_1: float, flip_0: float, p_receive_1: float) -> float:
    return bayes.rule(1 - p_send_1, 1 - flip_0, 1 - p_receive_1)


def p_error(p_send_1: float, flip_0: float, flip_1: float) -> float:
    return bayes.p_evidence(p_send_1, flip_1, flip_0)
