"""How to divide the prizes at a final table."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="deals",
    group=Group.TOURNAMENTS,
    place=30,
    title="Deals",
    heading="Final-table deals",
    icon=":material/handshake:",
    summary="ICM, chip chop, even split and your own offer side by side, to the cent.",
    table="field",
    table_inputs="player offer left skill",
    examples={
        "Three players": {},
        "Judge an offer": {"offer": "420,310,270", "player": "3"},
        "Leave some to play for": {
            "stacks": "Ana:410000,Ben:330000,Caro:290000,Dev:220000",
            "payouts": "9000,6000,4200,3000",
            "left": "1000",
        },
        "A skill edge": {"player": "2", "skill": "20"},
    },
)
