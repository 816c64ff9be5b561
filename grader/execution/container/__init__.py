"""Runs jobs in a Docker or Podman container, where this system has no sandbox of its own."""
