"""Stands for a student's object or class in a test, and forwards what the test does with it.

The student's code is never asked whether it equals, or how far it is from, the test's data. It
could lie, and it would learn what is expected.
"""

import numbers
import operator
import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple

from grader.execution.probe.operations import ARITHMETIC, COMPARISONS
from grader.execution.probe.wire import WireEnd
from grader.values.plain.exact import is_data

# Other special names stay here. Some, such as `__array_interface__`, would point into our memory.
_INFORMATIVE = frozenset(
    f"__{name}__"
    for name in """all annotations closure code defaults dict doc file func globals init kwdefaults
    module name qualname self slots version wrapped""".split()  # noqa: SIM905
)
_OF_A_CLASS = frozenset(("__annotations__", "__dict__", "__slots__", "__init__"))
_INVERSES = ("sub", "truediv")


class Remote(NamedTuple):
    """Where an object is."""

    end: WireEnd
    number: int
    local: type | None = None
    """For a library's class: the same class here, if the tests have loaded it."""


def remote_of(handle: Any) -> Remote:
    base = type if issubclass(type(handle), type) else object
    remote: Remote = base.__getattribute__(handle, "__remote__")
    return remote


def is_handle(value: Any) -> bool:
    return type(value) is ClassHandle or type(type(value)) is ClassHandle


def _forwarded(action: str) -> Callable[..., Any]:
    def method(self: Any, /, *arguments: Any, **options: Any) -> Any:
        __tracebackhide__ = True
        return remote_of(self).end.ask(action, self, *arguments, **options)

    return method


_get = _forwarded("getattr")


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


class ClassHandle(type):
    """Each class of the student's is a class here, so `type`, `isinstance` and `except` work."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        if "__remote__" in namespace:
            return super().__new__(cls, name, bases, namespace)
        # A test's own subclass of a student's class lives beside that class.
        end = remote_of(next(filter(is_handle, bases))).end
        namespace.pop("__classdictcell__", None)  # Python 3.14's, and of use only in this process.
        cell = namespace.pop("__classcell__", None)
        made = end.ask("subclass", name, bases, namespace)
        if cell is not None:  # A method uses `super`.
            cell.cell_contents = made
            sys._getframe(1).f_globals["super"] = _super
        return made

    def __getattribute__(cls, name: str) -> Any:
        if not _is_special(name) or name in _OF_A_CLASS:
            return _get(cls, name)
        return super().__getattribute__(name)

    __call__ = _forwarded("call")
    __setattr__ = _forwarded("setattr")
    __delattr__ = _forwarded("delattr")
    __dir__ = _forwarded("dir")
    __repr__ = _forwarded("repr")
    __getitem__ = _forwarded("getitem")  # These two are for an Enum.
    __iter__ = _forwarded("iter")

    def __eq__(cls, other: object) -> bool:
        return other is cls or (other is not None and other is remote_of(cls).local)

    def __hash__(cls) -> int:
        return type.__hash__(remote_of(cls).local or cls)

    def __instancecheck__(cls, value: Any) -> bool:
        local = remote_of(cls).local
        return super().__instancecheck__(value) or bool(local and isinstance(value, local))


class _Inherited:
    """What `super` gives in a test's subclass of a student's class."""

    def __init__(self, kind: type, value: Any) -> None:
        vars(self)["of"] = kind, value

    def __getattribute__(self, name: str) -> Any:
        own = object.__getattribute__(self, "__dict__")
        return own if name == "__dict__" else _forwarded("inherited")(*own["of"], name)


def _super(*arguments: Any) -> Any:
    if not arguments:
        method = sys._getframe(1)
        arguments = method.f_locals["__class__"], method.f_locals[method.f_code.co_varnames[0]]
    return _Inherited(*arguments) if is_handle(arguments[0]) else super(*arguments)


class Handle:
    """An object of the student's. Its class adds the special methods that the student's has."""

    def __getattribute__(self, name: str) -> Any:
        __tracebackhide__ = True
        if name == "__class__":  # Which `isinstance` asks, if the type itself does not fit.
            return _nearest_local(type(self))
        if _is_special(name) and name not in _INFORMATIVE:
            return object.__getattribute__(self, name)
        found = _get(self, name)
        return partial(_equals, self, found) if name == "equals" else found

    __setattr__ = _forwarded("setattr")
    __delattr__ = _forwarded("delattr")
    __dir__ = _forwarded("dir")
    __repr__ = _forwarded("repr")
    __str__ = _forwarded("str")
    __format__ = _forwarded("format")
    __bool__ = _forwarded("bool")
    __copy__ = _forwarded("copy")

    def __deepcopy__(self, _copies: object) -> Any:
        return _forwarded("deepcopy")(self)


class RaisedHandle(BaseException):
    """An exception of a class of the student's own. Its message is known without asking."""

    def __getattr__(self, name: str) -> Any:
        if _is_special(name) or name.startswith("_pytest"):
            raise AttributeError(name)
        return _get(self, name)

    def __str__(self) -> str:
        return str(vars(self)["__text__"] if "__text__" in vars(self) else _forwarded("str")(self))


def special_methods(names: tuple[str, ...], is_hashable: bool) -> dict[str, Any]:
    """For a class that has these, which the student's side has named."""
    methods = {f"__{name}__": _SPECIAL.get(name) or _forwarded(name) for name in names}
    methods |= {f"__{name}__": _comparison(name) for name in COMPARISONS}
    return methods | {"__hash__": _forwarded("hash") if is_hashable else None}


def _nearest_local(kind: type) -> type:
    bases = (remote_of(base).local for base in kind.__mro__ if is_handle(base))
    return next(filter(None, bases), kind)


def _content(handle: Any) -> Any:
    content = _forwarded("content")(handle)
    return content if is_data(content) else NotImplemented


def _comparison(name: str) -> Callable[[Any, Any], Any]:
    def compare(self: Any, other: Any) -> Any:
        __tracebackhide__ = True
        if type(other) is Deferred:
            other = other.result
        if is_handle(other):
            return _forwarded(name)(self, other)
        content = _content(self)
        return content if content is NotImplemented else getattr(operator, name)(content, other)

    return compare


def _equals(handle: Any, method: Callable[..., Any], other: Any, *more: Any, **options: Any) -> Any:
    """As pandas spells `==`."""
    if is_handle(other):
        return method(other, *more, **options)
    content = _content(handle)
    return hasattr(content, "equals") and content.equals(other)


def _arithmetic(name: str, is_reflected: bool) -> Callable[[Any, Any], Any]:
    def operate(self: Any, other: Any) -> Any:
        __tracebackhide__ = True
        pair = (other, self) if is_reflected else (self, other)
        if name in _INVERSES and not is_handle(other) and _is_numeric(other):
            return Deferred(name, *pair)
        return remote_of(self).end.ask(name, *pair)

    return operate


def _is_numeric(value: Any) -> bool:
    return isinstance(value, numbers.Number | list | tuple) or hasattr(value, "dtype")


def _exit(self: Any, _kind: object, error: BaseException | None, _traceback: object) -> Any:
    """A student's `with` can neither see nor swallow a failed assertion."""
    is_verdict = isinstance(error, AssertionError) or not isinstance(error, Exception)
    swallows = _forwarded("exit")(self, None if is_verdict else error)
    return swallows and not is_verdict


def _array(self: Any, dtype: Any = None, copy: object = None) -> Any:
    array = _forwarded("array")(self)
    if not is_data(array):
        raise TypeError("this cannot be made an array")
    return array if dtype is None else array.astype(dtype)


_SPECIAL: dict[str, Callable[..., Any]] = {
    **{name: _arithmetic(name, is_reflected=False) for name in ARITHMETIC},
    **{f"r{name}": _arithmetic(name, is_reflected=True) for name in ARITHMETIC},
    "exit": _exit,
    "array": _array,
}


class Deferred:
    """A handle less, or over, the test's data, as in `abs(x - 3.14) < 1e-6`.

    If it is then used as a number, the handle must first say what number it is, and the sum is
    done here. Used in any other way, it is the student's own arithmetic that is being tested.
    """

    def __init__(self, name: str, left: Any, right: Any) -> None:
        self._name, self._operands = name, (left, right)

    @cached_property
    def result(self) -> Any:
        operands = [one.result if type(one) is Deferred else one for one in self._operands]
        handle = next(filter(is_handle, operands), None)
        if handle is None:
            return getattr(operator, self._name)(*operands)
        return remote_of(handle).end.ask(self._name, *operands)

    def number(self) -> Any:
        return getattr(operator, self._name)(*map(_as_number, self._operands))

    def __abs__(self) -> Any:
        is_scaled = self._name == "truediv" and Deferred not in map(type, self._operands)
        return abs(self.result if is_scaled else self.number())

    def __eq__(self, other: object) -> Any:
        if is_handle(other) or type(other) is Deferred:
            return self.result == (other.result if type(other) is Deferred else other)
        return self.number() == other

    __hash__ = None  # type: ignore[assignment]

    def __getattr__(self, name: str) -> Any:
        if _is_special(name):
            raise AttributeError(name)
        return getattr(self.result, name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(next(filter(is_handle, self._operands), 0.0))

    def __array__(self, dtype: Any = None, copy: object = None) -> Any:
        import numpy as np

        return np.asarray(self.number(), dtype)


def _as_number(value: Any) -> Any:
    if type(value) is Deferred:
        return value.number()
    if not is_handle(value):
        return value
    if (content := _content(value)) is not NotImplemented:
        return content
    for convert in (float, complex):
        if hasattr(value, f"__{convert.__name__}__"):
            return convert(value)
    raise TypeError(f"a {type(value).__name__} is not a number")


def _complete_deferred() -> None:
    def on_number(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda self, *more: function(self.number(), *more)

    def on_result(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda self, *more: function(self.result, *more)

    def further(name: str, is_reflected: bool) -> Callable[[Any, Any], Any]:
        return lambda self, other: Deferred(name, *(self, other)[:: -1 if is_reflected else 1])

    methods = {one.__name__: on_number(one) for one in (float, int, complex, round)}
    methods |= {name: on_number(getattr(operator, name)) for name in ("lt", "le", "gt", "ge")}
    methods |= {f.__name__: on_result(f) for f in (repr, str, format, len, iter, operator.getitem)}
    methods |= {"bool": on_result(bool), "call": on_result(operator.call)}
    for name in ("add", "sub", "mul", "truediv", "pow"):
        methods |= {name: further(name, False), f"r{name}": further(name, True)}
    for name, method in methods.items():
        setattr(Deferred, f"__{name}__", method)


_complete_deferred()
