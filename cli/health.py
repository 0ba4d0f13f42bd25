"""A container's health check: exit with 0 if the server that the environment describes is up."""

import os
import sys
from http.client import HTTPConnection, HTTPException


def is_up(port: int, base: str = "") -> bool:
    """Tell whether a server answers on this machine, under the sub-path `base`."""
    connection = HTTPConnection("127.0.0.1", port, timeout=4)
    try:
        connection.request("GET", f"/{base.strip('/')}".rstrip("/") + "/_stcore/health")
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


if __name__ == "__main__":
    base_path = os.environ.get("STREAMLIT_SERVER_BASE_URL_PATH", "")
    sys.exit(not is_up(int(os.environ.get("STREAMLIT_SERVER_PORT", "8501")), base_path))
