"""The assertions of `nose.tools`, which no longer runs on today's Python."""

import re
import unittest
from collections.abc import Callable
from functools import wraps
from typing import Any

_CASE = unittest.TestCase()
_ASSERTIONS = {
    re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name): getattr(_CASE, name)
    for name in dir(_CASE)
    if name.startswith("assert") and "_" not in name
} | {
    "assert_equals": _CASE.assertEqual,
    "assert_not_equals": _CASE.assertNotEqual,
    "assert_almost_equals": _CASE.assertAlmostEqual,
    "assert_not_almost_equals": _CASE.assertNotAlmostEqual,
    "assert_items_equal": _CASE.assertCountEqual,
    "assert_raises_regexp": _CASE.assertRaisesRegex,
    "assert_regexp_matches": _CASE.assertRegex,
    "eq_": _CASE.assertEqual,
    "ok_": _CASE.assertTrue,
}
globals().update(_ASSERTIONS)
__all__ = ["raises"]
__all__ += list(_ASSERTIONS)


def raises(*errors: type[BaseException]) -> Callable[[Callable[..., Any]], Callable[..., None]]:
    """Makes a function fail unless it raises one of these."""

    def decorate(function: Callable[..., Any]) -> Callable[..., None]:
        @wraps(function)
        def expecting(*arguments: Any, **options: Any) -> None:
            with _CASE.assertRaises(errors):  # noqa: PT027
                function(*arguments, **options)

        return expecting

    return decorate
