"""Tournaments that several pages have among their examples, in a link's grammar."""

from core.tournament import payout_presets
from ui.link.lists import write_list

THREE_STACKS = "5000,3000,2000"
FINAL_TABLE = {
    "stacks": "2450000,1820000,1400000,1150000,900000,720000,540000,330000,190000",
    "payouts": "30000,20000,14000,10500,8000,6000,4750,3750,3000",
}
MONEY_BUBBLE = {
    "stacks": "210000,60000,145000,98000,31000,77000,12000,120000",
    "payouts": write_list(payout_presets()["1,000 entries at 100, 15% paid"]),
    "players-left": "160",
    "average": "62500",
}
