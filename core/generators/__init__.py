"""Builders of the tables in `core.data`. Run `python -m core.generators [NAME…]`."""
