"""Hands that several tests review."""

from core.history import parse_hand
from core.review.event import Event

PRIZES = Event((500, 300, 200))
FOUR = "blinds:50,100_stacks:1:1000,2:1500,3:{},4:800_button:2_hero:{}_cards:{}:AhTd_preflop:"


def four(hero, actions, won, third=1200):
    return parse_hand(FOUR.format(third, hero, hero) + f"{actions}_won:{won}")
