"""Confines student code with Landlock and seccomp. Only `support` may be imported off Linux."""
