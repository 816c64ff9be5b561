"""The instructor's tools: scaffolds, verification, preview and release."""
