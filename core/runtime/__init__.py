"""How work is run: the thread pool, the result cache, the memory budget and numba kernels."""
