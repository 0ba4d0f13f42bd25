"""How a server runs the mathematics: behind the pages, and compiled before it is wanted."""

import gc
import threading
from functools import cache

import streamlit as st

from core.runtime import machine, pool
from core.runtime.warmup import warm_up

# Compiling holds the GIL, so it waits until the browser has fetched the first page's scripts.
_WARM_UP_DELAY_SECONDS = 5.0
# A run makes thousands of objects that its end frees anyway.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


@cache
def serve_pages_first() -> None:
    """Run the pool at a lower priority than the threads that draw pages, and save memory."""
    machine.keep_heap_small()
    pool.IN_BACKGROUND.set()


def hide_tracebacks() -> None:
    """Correct `showErrorDetails = false`, which Community Cloud forces and which shows them."""
    if st.get_option("client.showErrorDetails") in (False, "false", "False"):
        st.set_option("client.showErrorDetails", "none")


@cache
def warm_up_soon() -> None:
    """Compile the kernels in the background, once."""
    timer = threading.Timer(_WARM_UP_DELAY_SECONDS, _warm_up)
    timer.daemon = True
    timer.start()


def _warm_up() -> None:
    try:
        warm_up()
    except RuntimeError:
        if threading.main_thread().is_alive():  # Otherwise the server is stopping, with its pool.
            raise
    # What the compiler leaves behind stays for good, and need not be searched for garbage.
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    machine.return_freed_memory()
