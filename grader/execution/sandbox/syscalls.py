"""The system calls that student code may make, enforced by seccomp."""

import errno
import fcntl
import os
import socket
import stat
import termios
from collections.abc import Iterator

from seccompy import Action, ArgCmp, CmpOp, Filter, FilterFlag, action_supported, syscall_nr

SPAWNING = "clone fork vfork"
SIGNALLING = "kill tkill tgkill"

# The file guard checks the paths that these name. Anything else fails as "not implemented".
_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev lseek sendfile copy_file_range
    open openat creat close close_range dup dup2 dup3 pipe pipe2 flock fsync fdatasync fadvise64
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir fchdir umask truncate ftruncate
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat
    brk mmap munmap mremap mprotect madvise msync mbind membarrier
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 futex
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack pause
    alarm getitimer setitimer nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday
    time times getrusage getrlimit setrlimit sysinfo uname getrandom getcpu restart_syscall
    getpid getppid gettid getuid geteuid getgid getegid getgroups getresuid getresgid getpgrp
    sched_yield sched_getaffinity sched_getparam sched_getscheduler
    sched_get_priority_min sched_get_priority_max
    execve wait4 waitid exit exit_group arch_prctl set_tid_address set_robust_list rseq
    bind listen accept accept4 shutdown getsockname getpeername getsockopt setsockopt
    sendto recvfrom recvmsg
"""
# Landlock does not cover these, yet `shutil.copy` and its like must work. They do nothing.
_IGNORED = """
    chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes utimensat
    listxattr llistxattr flistxattr setpriority sched_setaffinity sched_setscheduler
"""
_IOCTLS = (termios.FIONREAD, termios.FIONBIO, termios.FIOCLEX, termios.FIONCLEX)
_FCNTLS = (
    fcntl.F_DUPFD,
    fcntl.F_DUPFD_CLOEXEC,
    fcntl.F_GETFD,
    fcntl.F_SETFD,
    fcntl.F_GETFL,
    fcntl.F_SETFL,
    fcntl.F_GETLK,
    fcntl.F_SETLK,
    fcntl.F_SETLKW,
)
_PR_SET_NAME, _PR_GET_NAME = 15, 16
_NEW_NAMESPACES = 0x7E02_0000
_SOCKET_TYPE_BITS = 0xF
_TRUNCATING_BITS = os.O_TRUNC | os.O_ACCMODE
_FILE_TYPE_BITS = 0o170000


def numbers(names: str) -> Iterator[int]:
    """The calls among these that this processor has: Arm lacks the older ones."""
    for name in names.split():
        try:
            yield syscall_nr(name)
        except ValueError:
            continue


def child_process_filter(ask: bool) -> Filter:
    """Keeps a run's processes in one group, and may ask the grader before they spawn or signal."""
    rules = Filter(flags=FilterFlag.NEW_LISTENER if ask else FilterFlag.NONE)
    for call in numbers(f"{SPAWNING} {SIGNALLING}" if ask else ""):
        rules.notify(call)
    for call in numbers("setsid setpgid"):
        rules.errno(call, 0)
    rules.errno("clone3", errno.ENOSYS)  # Its flags are out of a filter's sight; libc falls back.
    return _compiled(rules)


def truncation_filter() -> Filter:
    """Refuses each way to empty a file but opening it to write, which Landlock always guards."""
    rules = Filter()
    rules.errno("truncate", errno.EACCES)
    for name, flags in (("open", 1), ("openat", 2)):
        for call in numbers(name):
            for mode in (os.O_RDONLY, os.O_ACCMODE):  # The second neither reads nor writes.
                empties = ArgCmp(flags, CmpOp.MASKED_EQ, os.O_TRUNC | mode, _TRUNCATING_BITS)
                rules.errno(call, errno.EACCES, args=[empties])
    return _compiled(rules)


def student_filter() -> Filter:
    rules = Filter(default=Action.ERRNO | errno.ENOSYS)
    for call in numbers(f"{_ALLOWED} {SIGNALLING} fork vfork"):
        rules.allow(call)
    for call in numbers(_IGNORED):
        rules.errno(call, 0)
    rules.allow("setsid")  # The child process filter answers for these two.
    rules.allow("setpgid")
    rules.allow("clone", args=[ArgCmp(0, CmpOp.MASKED_EQ, 0, _NEW_NAMESPACES)])
    rules.allow("prlimit64", args={0: 0})
    for name, mode in (("mknod", 1), ("mknodat", 2)):  # Named pipes, and never a device.
        for call in numbers(name):
            rules.allow(call, args=[ArgCmp(mode, CmpOp.MASKED_EQ, stat.S_IFIFO, _FILE_TYPE_BITS)])
    for option in (_PR_SET_NAME, _PR_GET_NAME):
        rules.allow("prctl", args={0: option})
    for command in _FCNTLS:
        rules.allow("fcntl", args={1: command})
    for request in _IOCTLS:
        rules.allow("ioctl", args={1: request})
    rules.errno("ioctl", errno.ENOTTY)
    # A kernel listens on Unix sockets and asyncio needs a pair. Nothing may `connect`.
    local_stream = [
        ArgCmp(0, CmpOp.EQ, socket.AF_UNIX),
        ArgCmp(1, CmpOp.MASKED_EQ, socket.SOCK_STREAM, _SOCKET_TYPE_BITS),
    ]
    for name in ("socket", "socketpair"):
        rules.allow(name, args=local_stream)
        rules.errno(name, errno.EOPNOTSUPP)  # libzmq aborts on EPERM.
    return _compiled(rules)


def _compiled(rules: Filter) -> Filter:
    """Compile now, so that forks do not each have to."""
    action_supported(Action.ALLOW)  # Its first call finds libc, by starting a program.
    assert rules.program
    return rules
