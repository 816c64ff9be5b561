"""What students receive: a notebook, which carries the pack that `check` works from, and data."""
