"""Decides in which process each module that a test imports must be."""

import ast
import importlib
import importlib.util
import sys
import warnings
from collections.abc import Iterable, Mapping

from grader.authoring.importing.drafts import DraftAssignment, NotPortableError
from grader.authoring.importing.editing import edited
from grader.authoring.importing.scopes import bound_by, parse_cell
from grader.compat.stand_ins import PACKAGES
from grader.text import listing

NOSE = "grader.compat.nose_tools"
TOOLS = frozenset(PACKAGES["okpy"]) - {"nose"}

# Their values cross as data, or they only compare. Other libraries' objects stay with the student.
_WITH_THE_TEST = (
    *("numpy", "pandas", "scipy", "pytest", "mock", "IPython.utils"),
    *("sklearn.metrics", "matplotlib.colors"),
)
# These can run what a student wrote, which must never happen beside the tests.
_LOADERS = ("pickle", "shelve", "marshal", "runpy", "importlib", "imp", "subprocess", "doctest")
_WATCHERS = ("tracemalloc", "gc", "cProfile", "profile", "trace", "resource", "nbgrader", *TOOLS)
_DISTRIBUTIONS = {
    "sklearn": "scikit-learn",
    "skimage": "scikit-image",
    "cv2": "opencv-python",
    "PIL": "pillow",
    "bs4": "beautifulsoup4",
    "yaml": "pyyaml",
    "Bio": "biopython",
}


class Libraries:
    """Rewrites a test's imports. `own` has the code of the course's modules, by name.

    `scripts` are the modules that students hand in, whose variables are the student's globals.
    """

    def __init__(
        self, package: str, own: Mapping[str, str] = {}, scripts: Iterable[str] = ()
    ) -> None:
        self._package, self._own, self._main = package, own, {"__main__", *scripts}
        self.helpers: dict[str, str] = {}
        """The course's modules that tests have imported. They are copied into `reference/`."""
        self._left_with_students: set[str] = set()

    def add_to(self, draft: DraftAssignment) -> None:
        draft.helpers = self.helpers
        if names := listing(f"{name}.py" for name in sorted(self._left_with_students)):
            draft.notes.append(
                f"Tests use {names} in the student's process, where a student can change it. "
                "Move any function that judges an answer into the tests in reference/."
            )

    def resting_on(self, modules: Iterable[str]) -> set[str]:
        """These modules of the course's, and the others that import them."""
        found = set(modules)
        while more := {n for n, code in self._own.items() if imported_by(code) & found} - found:
            found |= more
        return found

    def is_with_the_test(self, module: str, importers: tuple[str, ...] = ()) -> bool:
        top = module.partition(".")[0]
        if top in importers:
            return True
        if top in self._main or top in _LOADERS:
            return False
        if top in self._own:
            if self._gives_a_class(top, module.partition(".")[2]):
                return False
            # One that looks at the current figure must be where that is.
            used = imported_by(self._own[top]) - {"matplotlib"}
            return all(self.is_with_the_test(name, (*importers, top)) for name in used)
        is_listed = f"{module}.".startswith(tuple(f"{name}." for name in _WITH_THE_TEST))
        return is_listed or top == "nose" or top in sys.stdlib_module_names

    def _gives_a_class(self, module: str, name: str) -> bool:
        """A student's objects are of the class in their own process, and not of a copy of it."""
        body = parse_cell(self._own[module]).body
        classes = {one.name for one in body if isinstance(one, ast.ClassDef)}
        return name in classes if name else bool(classes) and "assert" not in self._own[module]

    def statement(
        self, node: ast.Import | ast.ImportFrom, alias: ast.alias, in_student: bool = False
    ) -> str:
        """Code that gives a test one name of an import statement."""
        module = alias.name if isinstance(node, ast.Import) else node.module or ""
        whole = module if isinstance(node, ast.Import) else f"{module}.{alias.name}"
        top, name = module.partition(".")[0], bound_by(alias)
        if top in _WATCHERS and top not in self._own:
            raise NotPortableError(f"it imports {top}, which must be in the student's own process")
        if in_student or not self.is_with_the_test(whole):
            self._left_with_students |= {top} & self._own.keys() - self._main
            return self._from_student(node, alias)
        if top == "nose":
            if whole == "nose.tools" and name != "nose":
                return f"import {NOSE} as {name}"
            if module == "nose.tools" and isinstance(node, ast.ImportFrom):
                return f"from {NOSE} import {ast.unparse(alias)}"
            return 'nose = student_module("nose")'
        if top in self._own:
            return self._from_reference(node, alias)
        if top == "mock":
            module = "unittest.mock"
            if isinstance(node, ast.Import):
                return f"import {module} as {name}"
        start = "" if isinstance(node, ast.Import) else f"from {module} "
        return f"{start}import {ast.unparse(alias)}"

    def _from_reference(self, node: ast.Import | ast.ImportFrom, alias: ast.alias) -> str:
        home = f"reference.{self._package}"
        module = alias.name if isinstance(node, ast.Import) else node.module or ""
        self._copy(module.partition(".")[0])
        place = home if isinstance(node, ast.Import) else f"{home}.{module}"
        return f"from {place} import {ast.unparse(alias)}"

    def _copy(self, module: str) -> None:
        """With the course's other modules that it imports."""
        if module in self.helpers:
            return
        code = self.helpers[module] = self._own[module]
        edits: list[tuple[ast.AST, str]] = []
        for node in ast.walk(parse_cell(code)):
            if isinstance(node, ast.ImportFrom) and node.module in self._own:
                edits.append((node, "; ".join(self._from_reference(node, a) for a in node.names)))
            elif isinstance(node, ast.Import) and any(a.name in self._own for a in node.names):
                lines = (
                    self._from_reference(node, one)
                    if one.name in self._own
                    else f"import {ast.unparse(one)}"
                    for one in node.names
                )
                edits.append((node, "; ".join(lines)))
        self.helpers[module] = edited(code, edits).replace("nose.tools import", f"{NOSE} import")

    def _from_student(self, node: ast.Import | ast.ImportFrom, alias: ast.alias) -> str:
        name = bound_by(alias)
        if isinstance(node, ast.ImportFrom):
            if node.module in self._main:
                return f"{name} = student.{alias.name}"
            if _is_submodule(whole := f"{node.module}.{alias.name}"):
                return f'{name} = student_module("{whole}")'
            return f'{name} = student_module("{node.module}").{alias.name}'
        if alias.name in self._main:
            return f"{name} = student"
        loading = "" if alias.asname or name == alias.name else f'student_module("{alias.name}"); '
        return f'{loading}{name} = student_module("{alias.name if alias.asname else name}")'

    def names_in(self, module: str) -> list[str] | None:
        """What `from module import *` gives a test. None if they are the student's to give."""
        if module in self._own or not self.is_with_the_test(module):
            return None
        try:
            loaded = importlib.import_module(NOSE if module == "nose.tools" else module)
        except ImportError:
            return None
        return list(getattr(loaded, "__all__", [n for n in vars(loaded) if not n.startswith("_")]))


def works(statement: str) -> bool:
    """Whether an import of a library succeeds here, so that it can stand at the top of a file."""
    if not statement.startswith(("import ", "from ")) or statement.startswith("from reference."):
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            exec(statement, {})
    except ImportError:
        return False
    return True


def _is_submodule(name: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            return importlib.util.find_spec(name) is not None
    except (ImportError, ValueError):
        return False


def imported_by(code: str) -> set[str]:
    modules = set()
    for node in ast.walk(parse_cell(code)):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            is_pyplot = any(alias.name == "pyplot" for alias in node.names)
            modules.add("matplotlib.pyplot" if is_pyplot else node.module)
    return modules


def missing_packages(code: Iterable[str], files: Iterable[str]) -> list[str]:
    """The packages that this code imports and that are not installed, as pip calls them."""
    own = {name.partition("/")[0].removesuffix(".py") for name in files}
    tops = {module.partition(".")[0] for piece in code for module in imported_by(piece)}
    tops -= {*own, *TOOLS, *sys.stdlib_module_names, "nose", "mock", "google", "__main__"}
    return sorted(_DISTRIBUTIONS.get(top, top) for top in tops if not _is_submodule(top))
