"""Exit codes by which a run says why it ended."""

OUT_OF_MEMORY_EXIT = 113
SIGNAL_EXIT_BASE = 128
"""Plus a signal's number, as in a shell: the kernel that a runner drove died of that signal."""
