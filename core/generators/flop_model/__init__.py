"""The model of what a flop is worth: `solves` of some `matchups`, their `averages`, and a `fit`."""
