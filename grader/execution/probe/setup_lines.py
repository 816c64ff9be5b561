"""Makes lines that only set up the student's own machine harmless."""

import ast
import re
import subprocess
import sys
import warnings
from collections.abc import Callable
from typing import Any

from IPython.core import page

from grader.execution.probe import internals
from grader.execution.probe.adaptations import adapt_process
from grader.execution.probe.data_paths import repair_data_paths
from grader.execution.probe.pictures import use_quick_pictures

_INSTALLERS = ("pip", "conda", "mamba", "micromamba", "uv")
_INSTALL_COMMAND = re.compile(r"\b(pip3?|conda|mamba|micromamba|uv|apt|apt-get)\b.*\binstall\b")


class _SeparateImports(ast.NodeTransformer):
    """Splits `import a, b`, so that a missing `a` does not take `b` with it."""

    def visit_Import(self, node: ast.Import) -> list[ast.Import]:
        return [ast.copy_location(ast.Import([name]), node) for name in node.names]

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return super().generic_visit(node) if isinstance(node, ast.Module) else node


def adapt_shell(shell: Any, note: Callable[[str], None]) -> None:
    """Give an IPython shell the same habits under either engine."""

    def skip_install(_line: str = "") -> None:
        note("An install command was skipped: packages cannot be installed during grading.")

    def system(command: str) -> None:
        # IPython's own version needs a terminal device, which the sandbox withholds.
        if _INSTALL_COMMAND.search(command):
            return skip_install()
        expanded = shell.var_expand(command, depth=1)
        with subprocess.Popen(
            expanded, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as process:
            assert process.stdout is not None
            while chunk := process.stdout.read(1 << 16):
                sys.stdout.write(chunk.decode(errors="replace"))
        shell.user_ns["_exit_code"] = process.returncode
        return None

    def matplotlib(_line: str = "") -> None:
        """Every backend becomes the inline one, which is already chosen: there is no screen."""

    for name in _INSTALLERS:
        shell.register_magic_function(skip_install, "line", name)
    shell.register_magic_function(matplotlib, "line", "matplotlib")
    shell.system = system
    shell.ast_transformers.append(_SeparateImports())
    shell.set_hook("show_in_pager", page.as_hook(page.display_page), 90)
    shell.colors = "nocolor"
    # IPython formats every exception, and copies all output, for a history that nobody reads.
    shell.InteractiveTB.set_mode("Minimal")
    internals.keep_no_output_history(shell)
    internals.explain_unfinished_code(shell)
    warnings.formatwarning = _format_warning
    adapt_process()
    use_quick_pictures()
    repair_data_paths(shell, note)


def behave_like_a_script(shell: Any, is_last_statement: Callable[[], bool]) -> None:
    """Values are not echoed, and a figure builds up until `plt.show()` or the end."""
    shell.ast_node_interactivity = "none"

    def hold_figures() -> None:
        internals.show_figures_after_cell(is_last_statement())

    shell.events.callbacks["post_execute"].insert(0, hold_figures)


def _format_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    line: str | None = None,
) -> str:
    """Leave out the path, which is the grading machine's and means nothing to a student."""
    return "" if str(message).startswith("To exit:") else f"{category.__name__}: {message}\n"
