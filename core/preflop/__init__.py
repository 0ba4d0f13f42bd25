"""Preflop equilibria with raises, limps and calls."""
