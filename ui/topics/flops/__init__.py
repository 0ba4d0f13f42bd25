"""Two ranges on every flop."""

from ui.app.menu import Group, Page
from ui.widgets.postflop_links import pot_link

PAGE = Page(
    route="flops",
    group=Group.ODDS,
    place=15,
    title="Flops",
    icon=":material/view_module:",
    summary="Which flops favour which range: equity, strong hands and draws on all of them.",
    views={"textures": "By texture", "flops": "Single flops", "hits": "Made hands and draws"},
    inputs="oop ip measure player rows columns high pairing suits connectedness board open "
    "pot stack unit",
    examples={
        "Big blind v button": {},
        "Who has the nuts?": {
            "measure": "strong",
            "player": "lead",
            "columns": "connectedness",
            "pairing": "unpaired",
        },
        "3-bet pot": {
            **pot_link("SB 3-bets, BTN calls"),
            "unit": "bb",
            "view": "flops",
            "pairing": "unpaired",
        },
        "What AK flops": {"oop": "AK", "ip": "QQ-22", "view": "hits"},
    },
)
