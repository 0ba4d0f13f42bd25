"""How work is run: the thread pool, the result cache, numba kernels and their warm-up."""
