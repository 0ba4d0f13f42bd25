"""The dashboard's entry point: `streamlit run dashboard.py`."""

from ui import shell

shell.main()
