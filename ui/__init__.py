"""The dashboard, apart from its scripts. `docs/development.md` describes the layout."""
