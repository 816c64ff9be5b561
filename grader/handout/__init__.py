"""What students receive: a notebook, its data, and the pack from which `check` works."""
