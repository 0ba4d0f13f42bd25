"""Slow, plain references. They import nothing from `core`."""
