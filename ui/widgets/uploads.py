"""Open one small file with Streamlit's uploader."""

from collections.abc import Callable
from io import BytesIO

import streamlit as st

from core import limits
from ui.link import edits


def one_file(name: str, label: str, take: Callable[[bytes], object], *, limit: int) -> None:
    """Show an uploader for a file of up to `limit` bytes, which `take` gets once.

    Streamlit keeps every upload until its session ends, so a tab may only send so much in all.
    """
    sizes: list[int] = st.session_state.setdefault("upload sizes", [])

    def apply(upload: BytesIO) -> None:
        sizes.append(len(data := upload.getvalue()))
        take(data)

    is_spent = sum(sizes) >= limits.TAB_UPLOAD_BYTES
    st.file_uploader(
        label,
        key=edits.key(name, None, apply, is_single_use=True),
        max_upload_size=limit // 10**6,
        disabled=is_spent,
    )
    if is_spent:
        st.caption(
            f"This tab has sent {sum(sizes) // 10**6} MB of files. Open a new tab to send more."
        )
