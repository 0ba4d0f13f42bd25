"""The best five cards, their weight, and who wins a showdown."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="hand_ranking",
    group=Group.NOTEBOOK,
    place=20,
    title="Hand ranking",
    icon=":material/playing_cards:",
    summary="The best five cards, who wins and why, and the one number that ranks every hand.",
    views={"hand": "One hand", "showdown": "Showdown", "categories": "Categories"},
    inputs="cards players board p1 p2 p3 p4 p5 p6 p7 p8 p9 p10",
    examples={
        "Weight 1205040301": {},
        "Weight 1110090806": {"cards": "9cQdJhTs7c"},
        "Best five of seven": {"cards": "AhJdJc8s8h4d4c"},
        "The wheel": {"cards": "Ah2d3c4s5hKd"},
        "A kicker decides": {"view": "showdown"},
        "Frequencies": {"view": "categories"},
    },
)
