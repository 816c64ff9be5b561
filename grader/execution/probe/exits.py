"""Exit codes by which a run says why it ended."""

OUT_OF_MEMORY_EXIT = 113
SIGNAL_EXIT_BASE = 128
"""Plus a signal's number, as in a shell: the kernel that a runner drove died of that signal."""
WINDOWS_CRASHES = range(0xC000_0000, 0xD000_0000)
"""Windows has no signals. It ends a process that crashes with one of these codes."""


def passed_on(code: int) -> int:
    """What a runner gives `os._exit`, which takes 32 bits with a sign, to end as its kernel did."""
    if code < 0:
        return SIGNAL_EXIT_BASE - code
    return code - 2**32 if code >= 2**31 else code
