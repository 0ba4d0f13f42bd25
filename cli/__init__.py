"""The `holdem-lab` command."""
