"""Two ranges on every flop."""

from ui.app.menu import Group, Page

PAGE = Page(
    route="flops",
    group=Group.ODDS,
    place=15,
    title="Flops",
    icon=":material/view_module:",
    summary="Which flops favour which range: equity, strong hands and draws on all of them.",
    views={"textures": "By texture", "flops": "Single flops", "hits": "Made hands and draws"},
    inputs="oop ip measure player rows columns high pairing suits connectedness board open "
    "pot stack",
    examples={
        "Big blind v button": {},
        "Who has the nuts?": {
            "measure": "strong",
            "player": "lead",
            "columns": "connectedness",
            "pairing": "unpaired",
        },
        "3-bet pot": {
            "oop": "88+,A9s+,A5s-A4s,KTs+,QTs+,JTs,T9s,AJo+,KQo",
            "ip": "JJ-44,AQ-AJ,ATs-A8s,A5s,K9s+,Q9s+,J9s+,T8s+,98s-65s,KQo",
            "view": "flops",
            "pairing": "unpaired",
        },
        "What AK flops": {"oop": "AK", "ip": "QQ-22", "view": "hits"},
    },
)
