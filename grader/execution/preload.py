"""Loads the libraries that submissions import, before any student's time starts."""

import pkgutil
import re
import sys
from collections.abc import Container, Iterable
from contextlib import suppress
from importlib import import_module
from itertools import islice

# A fixed list, because preloading happens outside the sandbox: students choose only among these.
_PRELOADABLE = {
    "matplotlib.pyplot": rb"matplotlib|pylab|seaborn|pandas",
    "scipy.special": rb"scipy.*special",
    "scipy.linalg": rb"scipy.*linalg",
    "scipy.optimize": rb"scipy.*optimize",
    "scipy.integrate": rb"scipy.*integrate",
    "scipy.interpolate": rb"scipy.*interpolate",
    "scipy.signal": rb"scipy.*signal",
    "scipy.stats": rb"scipy.*stats|import scipy\b(?!\.)",
    "pandas": rb"pandas",
    "seaborn": rb"seaborn",
    "sympy": rb"sympy",
    "sklearn.linear_model": rb"sklearn",
    "statsmodels.api": rb"statsmodels",
    "networkx": rb"networkx",
    # Those above load these too, and the time for that must not fall on some students only.
    "scipy.sparse.linalg": rb"scipy.*sparse",
    "scipy.spatial": rb"scipy.*spatial",
    "scipy.ndimage": rb"scipy.*ndimage",
    "scipy.fft": rb"scipy.*fft",
    "scipy.cluster": rb"scipy.*cluster",
    "joblib": rb"joblib",
    "mpmath": rb"mpmath",
    "patsy": rb"patsy",
}
_IMPORT = re.compile(rb"import ")
_NEARBY = 60
_ALWAYS = (
    "grader.selfcheck",
    "numpy.random",
    "collections",
    "decimal",
    "fractions",
    "itertools",
    "statistics",
    "multiprocessing.heap",
    "multiprocessing.synchronize",
)
_SEABORN_COLOURS = ("rocket", "mako", "icefire", "vlag", "flare", "crest")


def libraries_in(code: Iterable[bytes]) -> list[str]:
    """Works on raw files, notebooks too, so that loading can start before they are parsed."""
    imports = {
        text[max(match.start() - _NEARBY, 0) : match.end() + _NEARBY]
        for text in code
        for match in islice(_IMPORT.finditer(text), 1000)
    }
    lines = b"\n".join(imports)
    return [module for module, pattern in _PRELOADABLE.items() if re.search(pattern, lines)]


def preload(libraries: Iterable[str]) -> None:
    for module in (*_ALWAYS, *libraries):
        with suppress(Exception):  # The student's own import will fail too, and be reported.
            import_module(module)


def forget_others_libraries(own: Container[str], folder: str, kept: Container[str]) -> None:
    """Undo what a student could notice of the libraries that were loaded for classmates."""
    for module in pkgutil.iter_modules([folder]):  # Their own networkx.py comes first.
        if module.name not in kept and module.name not in sys.stdlib_module_names:
            _forget(module.name)
    if "seaborn" not in own and "seaborn.cm" in sys.modules:
        _forget("seaborn")
        for name in _SEABORN_COLOURS:
            for colours in (name, f"{name}_r"):
                sys.modules["matplotlib"].colormaps.unregister(colours)


def _forget(package: str) -> None:
    if package in sys.modules:
        for name in [name for name in sys.modules if name.partition(".")[0] == package]:
            del sys.modules[name]
