"""Confines student code, and proves that it is confined. Only `support` imports off Linux."""
