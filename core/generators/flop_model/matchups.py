"""The pairs of ranges that the flop model is fitted on, each at a depth where it occurs.

The ranges are model-written and typical of play, not solved. No two matchups share a range or a
depth, so leaving one out of the fit holds out both.
"""

from typing import NamedTuple


class Matchup(NamedTuple):
    """Two ranges that see a flop. Without `leads`, the player out of position checks it."""

    name: str
    stack_to_pot: float
    oop: str
    ip: str
    leads: bool = True


MATCHUPS = (
    Matchup(
        "The button calls a four-bet",
        0.5,
        "JJ+,AK,AQs:0.5,AQo:0.3,A5s-A4s:0.5,KQs:0.3,KJs:0.3",
        "JJ-77,AQs-ATs,KQs,KJs,QJs,JTs,AQo:0.5,AA:0.6,KK:0.3,QQ:0.3",
    ),
    Matchup(
        "The big blind calls a min-raise at 6 bb",
        0.8,
        "K8s-K2s,Q9s-Q2s,J2s+,T4s+,95s+,85s+,74s+,64s+,53s+,K9o-K2o,Q5o+,J7o+,T7o+,97o+,87o,76o",
        "TT+,AQs+,KQs:0.5,A6o-A2o:0.4,K9o:0.5,K7s-K5s,QTo:0.5,JTo:0.5,Q8s,J8s",
    ),
    Matchup(
        "The button calls a re-raise at 25 bb",
        1.1,
        "TT+,AJs+,AKo:0.3,A7o-A2o:0.3,K8o-K6o:0.3,Q9o:0.3,J9o:0.3,T6s:0.5,J5s:0.5,K3s:0.5",
        "A9s-A2s,K8s+,Q8s+,J8s+,T8s+,97s+,87s,76s,ATo-A8o,KTo+,QTo+,JTo,AA,KK:0.5",
    ),
    Matchup(
        "The small blind limps at 4 bb",
        1.4,
        "QQ+,J6s-J2s,T6s-T2s,92s+,84s+,74s+,63s+,53s+,Q7o-Q2o,J8o-J4o,T8o-T6o,96o+,86o+,76o",
        "J5s-J2s,T6s-T2s,96s-92s,82s+,72s+,62s+,52s+,42s+,32s,Q7o-Q2o,J8o-J2o,T8o-T2o,92o+,82o+,"
        "72o+,62o+,52o+,42o+,32o",
    ),
    Matchup(
        "The big blind calls the cutoff at 12 bb",
        1.8,
        "K9s-K2s,Q2s+,J2s+,T2s+,93s+,84s+,73s+,63s+,52s+,42s+,32s,A7o-A2o,KTo-K3o,Q6o+,J7o+,T7o+,"
        "97o+,86o+,76o,65o",
        "88+,AJs+,KQs,AKo:0.5,A8o-A5o,KTo,K9o:0.5,QTo+,JTo,K8s-K6s,Q8s,J8s,T8s",
    ),
    Matchup(
        "The lojack calls the button's re-raise at 40 bb",
        2.2,
        "99-44,AQs-A8s,A5s,KTs+,QTs+,JTs,T9s,98s,AQo,KQo:0.5,AA:0.4",
        "JJ+,AK,AQs:0.5,AJo:0.5,ATo:0.3,KQo:0.5,KJo:0.3,A4s-A2s:0.5,K9s-K8s:0.5",
    ),
    Matchup(
        "The big blind calls a min-raise heads-up at 13 bb",
        2.7,
        "K2s+,Q2s+,J2s+,T2s+,93s+,84s+,74s+,63s+,53s+,43s,KTo-K2o,Q3o+,J6o+,T6o+,96o+,86o+,76o,AA",
        "77+,A8s+,KTs+,QJs,AJo+,KJo+,K7o-K3o:0.5,Q8o-Q5o:0.5,J7o:0.5,T7o:0.5,J4s-J2s,T5s-T3s",
    ),
    Matchup(
        "The big blind calls the small blind's raise at 22 bb",
        3.2,
        "55+,A7s+,K9s+,QTs+,JTs,A9o+,KTo+,K7o-K4o:0.5,Q8o-Q6o:0.5,J8o-J7o:0.5,T7o,97o,T5s-T3s,85s,74s",
        "A7s-A2s,K2s+,Q2s+,J3s+,T5s+,95s+,85s+,74s+,64s+,53s+,A8o-A4o,K6o+,Q8o+,J8o+,T8o+,98o,87o,"
        "KK+:0.5",
    ),
    Matchup(
        "The big blind calls the button at 20 bb",
        3.7,
        "A8s-A2s,K2s+,Q2s+,J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,A8o-A2o:0.6,K2o+,Q3o+,J5o+,"
        "T6o+,96o+,85o+,75o+,64o+,54o,AA:0.5",
        "66+,A2s+,K4s+,Q6s+,J7s+,T7s+,97s+,87s,76s,A3o+,K8o+,Q9o+,J9o+,T9o",
        leads=False,
    ),
    Matchup(
        "The button calls the small blind's re-raise at 100 bb",
        4.3,
        "77+,A9s+,A5s-A4s,KTs+,K9s:0.5,QTs+,JTs,T9s,AJo+,KQo,66:0.5,ATo:0.4",
        "TT-22,AQs-A7s,A5s-A3s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,54s,AQo-AJo,KQo,AA:0.2",
    ),
    Matchup(
        "The big blind checks a limp heads-up at 12 bb",
        5.0,
        "K8s-K2s,Q9s-Q2s,J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,K8o-K2o:0.7,Q2o+,J2o+,T2o+,"
        "92o+,82o+,72o+,62o+,52o+,42o+,32o",
        "TT+:0.6,K9s+,Q2s+,J2s+,T2s+,93s+,84s+,73s+,63s+,52s+,42s+,K2o+:0.7,Q2o+,J4o+,T6o+,96o+,"
        "86o+,75o+,65o",
    ),
    Matchup(
        "The button calls the hijack at 35 bb",
        5.6,
        "33+,A2s+,K7s+,Q9s+,J9s+,T8s+,98s,87s,A9o+,KTo+,QTo+,JTo:0.5",
        "99-22,AJs-A3s,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,AQo-ATo,KJo+,QJo:0.5,KK+:0.3",
    ),
    Matchup(
        "The cutoff calls the button's re-raise at 130 bb",
        6.4,
        "JJ-33,AQs-A9s,A5s:0.5,KTs+,QTs+,JTs,T9s,87s,76s,65s,AQo:0.6,AKo:0.3,QQ:0.3",
        "99+,ATs+,A5s-A3s,KTs+,QJs,JTs:0.5,AQo+,AJo:0.5,KQo:0.6,76s:0.3,65s:0.3",
        leads=False,
    ),
    Matchup(
        "The big blind calls an early raise at 40 bb",
        7.3,
        "JJ-22,AQs-A2s,K2s+,Q2s+,J4s+,T6s+,95s+,85s+,74s+,63s+,53s+,43s,AQo-A5o,K9o+,Q9o+,J9o+,"
        "T8o+,98o,87o,76o:0.5",
        "55+,A4s+,K9s+,Q9s+,J9s+,T9s,ATo+,KJo+",
        leads=False,
    ),
    Matchup(
        "The small blind limps at 20 bb",
        8.5,
        "22+:0.4,A2s+:0.5,K2s+,Q2s+,J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,A2o+:0.3,K2o+,"
        "Q2o+,J2o+,T4o+,95o+,85o+,74o+,64o+,53o+",
        "A6s-A2s,K9s-K2s,Q9s-Q2s,J9s-J2s,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,K9o-K2o,QTo-Q2o,"
        "J2o+:0.8,T2o+:0.8,92o+:0.7,82o+:0.7,72o+:0.7,62o+:0.7,52o+,42o+,32o",
    ),
    Matchup(
        "The big blind calls a raise heads-up at 50 bb",
        10.0,
        "77-22,A9s-A2s,KTs-K2s,QTs-Q2s,J9s-J2s,T8s-T2s,97s-92s,83s+,73s+,62s+,52s+,42s+,32s,"
        "ATo-A2o,KJo-K2o,Q4o+,J6o+,T6o+,96o+,86o+,75o+,65o,54o",
        "22+,A2s+,K2s+,Q2s+,J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,A2o+,K2o+,Q2o+,J4o+,T5o+,"
        "95o+,85o+,75o+,64o+,54o",
        leads=False,
    ),
    Matchup(
        "The small blind calls the cutoff at 70 bb",
        12.0,
        "TT-22,AJs-A2s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,AQo-ATo,KJo+,QJo",
        "22+,A2s+,K4s+,Q7s+,J7s+,T7s+,97s+,86s+,76s,65s,54s,A7o+,A5o,K9o+,QTo+,JTo",
        leads=False,
    ),
    Matchup(
        "The big blind calls the small blind's raise at 100 bb",
        15.0,
        "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T8o+,98o",
        "88-22,A9s-A2s,KTs-K2s,QTs-Q2s,J2s+,T3s+,95s+,84s+,74s+,63s+,52s+,42s+,32s,AJo-A2o,KJo-K7o,"
        "Q8o+,J8o+,T8o+,97o+,87o,76o",
    ),
    Matchup(
        "The big blind calls the button at 100 bb",
        18.0,
        "88-22,A9s-A2s,K9s-K2s,Q9s-Q2s,J8s-J2s,T8s-T4s,97s-95s,85s+,74s+,63s+,53s+,43s,AJo-A3o,"
        "KJo-K7o,Q8o+,J8o+,T8o+,98o,87o:0.5",
        "22+,A2s+,K2s+,Q2s+,J4s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T8o+,98o",
        leads=False,
    ),
    Matchup(
        "The big blind calls the lojack at 150 bb",
        27.0,
        "JJ-22,AQs-A2s,K5s+,Q8s+,J8s+,T7s+,96s+,85s+,75s+,64s+,53s+,43s,AQo-ATo,KJo+,QJo,JTo:0.5",
        "55+,44-22:0.4,A2s+,K8s+,Q9s+,J9s+,T9s,87s:0.3,76s:0.3,65s:0.5,ATo+,KJo+,QJo:0.5",
        leads=False,
    ),
    Matchup(
        "The big blind checks a limp heads-up at 100 bb",
        50.0,
        "55-22,A7s-A2s,K8s-K2s,Q8s-Q2s,J8s-J2s,T7s-T2s,96s-92s,85s-82s,72s+,62s+,52s+,42s+,32s,"
        "A9o-A2o,KTo-K2o,QTo-Q2o,J2o+,T2o+,92o+,82o+,72o+,62o+,52o+,42o+,32o",
        "22+:0.3,A2s+:0.3,K2s+:0.4,Q2s+:0.4,J2s+:0.5,T2s+:0.5,92s+:0.6,82s+:0.6,72s+:0.7,62s+:0.7,"
        "52s+:0.7,42s+,32s,A2o+:0.4,K2o+:0.5,Q2o+:0.6,J2o+:0.7,T3o+:0.7,94o+:0.7,84o+:0.7,74o+:0.7,"
        "63o+:0.7,53o+:0.7,43o:0.7",
    ),
)
