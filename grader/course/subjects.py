"""What a question looks at: a variable, or a piece of one, such as `table["height"]`."""

import ast
from typing import Any


def path_of(subject: str) -> tuple[str, list[tuple[bool, Any]]] | None:
    """The variable, and each step into it: whether it is an attribute, and its name or index.

    None if the text is anything else.
    """
    steps: list[tuple[bool, Any]] = []
    try:
        node = ast.parse(subject, mode="eval").body
        while isinstance(node, ast.Attribute | ast.Subscript):
            if isinstance(node, ast.Attribute):
                steps.insert(0, (True, node.attr))
            else:
                hash(index := ast.literal_eval(node.slice))
                steps.insert(0, (False, index))
            node = node.value
    except (SyntaxError, ValueError, TypeError, RecursionError):
        return None
    is_plain = not {"#", "`", "\n"} & set(subject)
    if isinstance(node, ast.Name) and is_plain and subject.startswith(node.id):
        return node.id, steps
    return None


def subject_in(label: str) -> str:
    return label.partition(" #")[0]


def variable_of(subject: str) -> str:
    path = None if subject.isidentifier() else path_of(subject)
    return path[0] if path else subject
