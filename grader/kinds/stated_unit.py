"""What numbers and arrays share: they ask for no unit, but a student may give one."""

from typing import Any, ClassVar

from pydantic import field_validator

from grader.kinds.approximate import Approximate
from grader.values.errors import UnreadableError
from grader.values.plain import Quantity
from grader.values.reading import entries
from grader.values.units import (
    as_quantity,
    converted,
    is_unit,
    plain_size,
    require_unit,
    unit_named_in,
)


class InStatedUnit(Approximate):
    """A question whose numbers are in the unit that its spec or its prompt names."""

    public_fields: ClassVar[set[str]] = {"tolerance", "unit"}

    unit: str | None = None
    """The unit of the answer, such as `km/h`. A student may leave it out, or use another."""

    @field_validator("unit")
    @classmethod
    def _is_known(cls, unit: str | None) -> str | None:
        try:
            if unit is not None:
                require_unit(unit)
        except UnreadableError as error:
            raise ValueError(f"{error} Or name it only in the prompt") from None
        return unit

    def without_units(self, value: Any) -> Any:
        """With each quantity as its size in the question's unit. Raises `UnreadableError`."""
        if (quantity := as_quantity(value)) and (self.unit or is_unit(quantity.unit)):
            return self._size_of(quantity)
        items = entries(value) or []
        if not any(isinstance(item, str | Quantity | list | tuple) for item in items):
            return value
        sizes = [self.without_units(item) for item in items]
        return value if sizes == items else sizes

    def in_unit(self, form: str) -> str:
        return f"{form}, in `{self.unit}`" if self.unit else form

    def _size_of(self, quantity: Quantity) -> Any:
        unit = self.unit or unit_named_in(self.prompt)
        return converted(quantity, unit) if unit else plain_size(quantity)
