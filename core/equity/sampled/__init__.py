"""Monte Carlo equity: by seat, by class, and by combo and final hand. All share one dealer."""
