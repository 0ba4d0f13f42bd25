"""Pots and trees to start from. The ranges are typical of six-handed play, not solved."""

from typing import NamedTuple

from .betting import Betting


class Pot(NamedTuple):
    """The ranges that see a flop, with the pot and the stack behind in big blinds."""

    oop: str
    ip: str
    pot_bb: float
    stack_bb: float


_BUTTON_OPENS = "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,86s+,75s+,65s,54s,A4o+,K9o+,Q9o+,J9o+,T9o"
_BIG_BLIND_CALLS = (
    "TT-22,AJs-A2s,KJs-K2s,Q2s+,J4s+,T6s+,96s+,85s+,74s+,64s+,53s+,43s,"
    "AJo-A2o,K8o+,Q9o+,J9o+,T8o+,98o,87o"
)
_SMALL_BLIND_RERAISES = "88+,A9s+,A5s-A4s,KTs+,QTs+,JTs,T9s,AJo+,KQo"
_BUTTON_CALLS_RERAISE = "JJ-44,AQs-A8s,A5s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,AQo-AJo,KQo"

POTS = {
    "BTN opens, BB calls": Pot(_BIG_BLIND_CALLS, _BUTTON_OPENS, 5.5, 97.5),
    "UTG opens, BB calls": Pot(
        "JJ-22,AQs-A2s,K5s+,Q8s+,J8s+,T7s+,97s+,86s+,75s+,64s+,53s+,43s,AQo-ATo,KJo+,QJo",
        "55+,A2s+,K9s+,QTs+,JTs,T9s,ATo+,KJo+",
        5.5,
        97.5,
    ),
    "CO opens, BTN calls": Pot(
        "22+,A2s+,K7s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,54s,A8o+,KTo+,QTo+,JTo",
        "TT-22,AJs-A7s,KTs+,QTs+,JTs,T9s,98s,87s,AQo",
        6.5,
        97.5,
    ),
    "SB opens, BB calls": Pot(
        "22+,A2s+,K2s+,Q2s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A4o+,K8o+,Q9o+,J9o+,T8o+,98o",
        "88-22,A9s-A2s,KTs-K2s,Q2s+,J2s+,T3s+,95s+,85s+,74s+,63s+,52s+,42s+,32s,"
        "ATo-A2o,K7o+,Q8o+,J8o+,T8o+,98o,87o,76o",
        6,
        97,
    ),
    "SB 3-bets, BTN calls": Pot(_SMALL_BLIND_RERAISES, _BUTTON_CALLS_RERAISE, 21, 90),
    "BTN 3-bets, CO calls": Pot(
        "JJ-55,AQs-A9s,A5s,KTs+,QTs+,JTs,T9s,98s,76s,65s,AQo",
        "99+,ATs+,A5s-A3s,KTs+,QJs,JTs,AJo+,KQo",
        16.5,
        92.5,
    ),
    "BTN 4-bets, SB calls": Pot("AA,JJ-88,AQs-ATs,KJs+,JTs,AQo", "JJ+,AKs,A5s,K9s,AKo,AJo", 47, 77),
    "BTN min-raises, BB calls, at 20 bb": Pot(
        "A9s-A2s,K2s+,Q2s+,J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,"
        "A8o-A6o,K3o+,Q5o+,J7o+,T7o+,97o+,86o+,75o+,65o,54o",
        "66+,A2s+,K4s+,Q6s+,J7s+,T7s+,97s+,87s,76s,A3o+,K9o+,Q9o+,J9o+,T9o",
        5.5,
        18,
    ),
}

TREES = {
    "Tiny": Betting(bets="33/75/75", raises="3x/none/none"),
    "Small": Betting(bets="33/75/75", raises="3x"),
    "Medium": Betting(bets="33,75", raises="3x"),
    "Large": Betting(bets="33,75,150", raises="3x,allin"),
}
