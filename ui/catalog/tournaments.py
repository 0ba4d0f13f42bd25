"""The pages about tournaments."""

from core.tournament import payout_presets
from ui import list_links

from .page import Page

THREE_STACKS = "5000,3000,2000"
BUBBLE_STACKS = "4500,2500,2000,1000"
BUBBLE_BIG_BLIND = 200
BUBBLE_RANGE = "22+,A2+,K9+,QT+,JT"

_FINAL_TABLE = {
    "stacks": "2450000,1820000,1400000,1150000,900000,720000,540000,330000,190000",
    "payouts": "30000,20000,14000,10500,8000,6000,4750,3750,3000",
}
_MONEY_BUBBLE = {
    "stacks": "210000,60000,145000,98000,31000,77000,12000,120000",
    "payouts": list_links.write(payout_presets()["1,000 entries at 100, 15% paid"]),
    "players-left": "160",
    "average": "62500",
}

_SIT_AND_GO = {"stacks": "20,12,9,6", "payouts": "500,300,200", "ante": "0.1"}

PAGES = [
    Page(
        "icm",
        "Tournaments",
        "ICM",
        ":material/trophy:",
        "What each stack is worth in prize money, exactly, for up to 20,000 players.",
        {
            "Three players": {},
            "Two prizes": {"payouts": "70,30"},
            "Win or lose 1,000": {"view": "swing"},
            "Final table": _FINAL_TABLE,
            "160 left, 150 paid": _MONEY_BUBBLE,
            "The blinds to come": {
                "view": "future",
                "stacks": "4500,2500,2000,1000",
                "player": "4",
                "sb-seat": "3",
                "big-blind": "400",
            },
        },
    ),
    Page(
        "bubble",
        "Tournaments",
        "Bubble calls",
        ":material/bubble_chart:",
        "The equity that a call needs when busting costs money, and the hands that have it.",
        {
            "Four-handed bubble": {},
            "Satellite": {"payouts": "1,1,1", "range": "random", "hand": "AA"},
            "Final-table factors": _FINAL_TABLE
            | {"view": "factors", "small-blind": "25000", "big-blind": "50000", "bb-ante": "50000"},
            "Money bubble": _MONEY_BUBBLE
            | {"small-blind": "2000", "big-blind": "4000", "bb-ante": "4000", "hand": "AQo"},
            "A bounty to win": {
                "shover": "4",
                "caller": "2",
                "hand": "J9s",
                "bounties": "100,100,100,100",
            },
        },
    ),
    Page(
        "deals",
        "Tournaments",
        "Deals",
        ":material/handshake:",
        "ICM, chip chop, even split and your own offer side by side, to the cent.",
        {
            "Three players": {},
            "Judge an offer": {"offer": "420,310,270", "player": "3"},
            "Leave some to play for": {
                "stacks": "Ana:410000,Ben:330000,Caro:290000,Dev:220000",
                "payouts": "9000,6000,4200,3000",
                "left": "1000",
            },
            "A skill edge": {"player": "2", "skill": "20"},
        },
    ),
    Page(
        "push_fold",
        "Tournaments",
        "Push/fold",
        ":material/style:",
        "Equilibrium shoves and calls for 2 to 10 seats, for chips, prizes or bounties.",
        {
            "Heads-up, 10 bb": {},
            "The classic chart": {"view": "chart"},
            "Sit-and-go bubble": _SIT_AND_GO,
            "Satellite": {"stacks": "12,3,8,15,6,20", "payouts": "1,1,1,1,1", "ante": "0.1"},
            "Final table": {
                "stacks": "25,8,14,5,19,11,20,7,12",
                "payouts": _FINAL_TABLE["payouts"],
                "bb-ante": "1",
            },
            "Winner takes all": {"stacks": "10,7,13", "payouts": "300"},
            "Chips beside ICM": _SIT_AND_GO | {"view": "compare", "node": "BB:CO"},
            "Knockout": {
                "view": "compare",
                "stacks": "6,14,18",
                "payouts": "200,120,80",
                "bounties": "100,100,100",
                "node": "BB:BTN",
                "against": "bounties",
            },
            "Against a tight caller": {"view": "hands", "lock": "BB:SB=55+,A9+,KQ", "hand": "72o"},
        },
    ),
]
