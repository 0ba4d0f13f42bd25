"""The dashboard's entry point: `streamlit run dashboard.py`."""

from ui.app import shell

shell.main()
