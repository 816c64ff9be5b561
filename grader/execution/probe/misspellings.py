"""Tells a slip of the finger, such as `np.meen`, from a name that another version of a library has.

A name is a slip if it is one keystroke from a name that is there, and no release is known to have
had it. Libraries rename by changing an end, an underscore, a digit or the case (`G.node`,
`line_terminator`), so those keystrokes count only where we know the library's history.
"""

import inspect
import sys
import traceback
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from types import ModuleType

_KNOWN_HISTORY = {"numpy", "pandas", "scipy", "matplotlib", "math", "random", "statistics"}
# Names of older and newer releases that can be one keystroke from a name that is here.
_REAL = """
    acos acosh alen append arrayterator asfarray asin asinh atan atanh AxLine axline base betai
    betaincc betainccinv betanbinom bool bspline btdtr btdtri Callable callable cast cbrt cfloat
    CLIP clpmn cmplx_sort comb complex csv cubic cumproduct cwt czt data daub dfitpack dist
    distplot dtypes dual edge elliprj ewma ewmcorr ewmcov ewmstd ewmvar exp2 first flags float
    fma fmax fmin get_tick_params get_xmargin get_ymargin gibrat gilbrat gist_grey gist_grey_r
    gist_yerg gist_yerg_r Grays Grays_r grey grey_r hann hold icol iget imag Inf int ipmt irow
    irr ishold isnormal isqrt item itemset kde kn_zeros kron last lcm list lmoment loads
    Logistic long lookup lpmn lpmv lpn mad map mat math mirr msort NAN NaN NINF node nper npv
    object order Panel perm PINF pinv2 pmt pow ppmt prod ptp put qmf rank rate ravel real ricker
    romb sem simps sort Spectral spectral spline stats str swapaxes tools trapz tri tril triu
    tshift ulp unicode Uniform view week who
"""
_REAL_NAMES = frozenset(_REAL.split())
_SHORTEST = 3


def meant_attribute(owner: object, name: str) -> str | None:
    """The name that was meant, if `name` is surely a slip."""
    home = owner if isinstance(owner, type) else type(owner)
    module = owner.__name__ if isinstance(owner, ModuleType) else str(home.__module__)
    with suppress(Exception):  # `dir` may run anybody's code.
        return _meant(name, dir(owner), module.partition(".")[0] in _KNOWN_HISTORY)
    return None


def meant_option(error: BaseException, function: str, option: str) -> str | None:
    """The keyword that was meant, if `option` is surely a slip."""
    options: set[str] = set()
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if str(frame.f_globals.get("__name__")).startswith("matplotlib."):
            # It hands its keywords on to an artist, which has a setter for each.
            options.update(inspect.getargs(frame.f_code).args)
            names = dir(type(frame.f_locals.get("self")))
            options.update(name[4:] for name in names if name.startswith("set_"))
    for library in ("numpy", "pandas", "matplotlib.pyplot", "scipy.stats"):
        with suppress(Exception):
            found = reduce(inspect.getattr_static, function.split("."), sys.modules[library])
            options.update(inspect.signature(found).parameters)  # type: ignore[arg-type]
    return _meant(option, options, is_history_known=False)


def _meant(name: str, present: Iterable[str], is_history_known: bool) -> str | None:
    names = sorted(one for one in present if not one.startswith("_"))
    if name in _REAL_NAMES or name in names or name.startswith("_") or len(name) < _SHORTEST:
        return None
    near = [one for one in names if _is_slip(name, one, is_history_known)]
    return max(near, key=lambda one: (sorted(one) == sorted(name), one[0] == name[0]), default=None)


def _is_slip(typed: str, meant: str, is_history_known: bool) -> bool:
    if typed.lower() == meant.lower():
        return is_history_known
    start = _shared_length(typed, meant)
    end = _shared_length(typed[start:][::-1], meant[start:][::-1])
    wrong, right = typed[start : len(typed) - end], meant[start : len(meant) - end]
    if len(wrong) == 2 and wrong == right[::-1]:
        return wrong.isalpha()
    if len(wrong) > 1 or len(right) > 1 or not (wrong + right).isalpha():
        return False
    # Another first letter makes another word, as with `asscalar` and `isscalar`.
    return start > 0 and (is_history_known or (end > 0 and len(typed) > 4))


def _shared_length(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(first), len(second)))
