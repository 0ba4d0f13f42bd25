"""Exact equity, by enumeration. `planner` picks the cheapest of the methods here."""
