"""What Holdem Lab answers, and where."""

from ui.app.menu import Page

PAGE = Page(
    route="home",
    title="Home",
    views={"topics": "Topics", "examples": "Worked examples", "glossary": "Glossary"},
)
