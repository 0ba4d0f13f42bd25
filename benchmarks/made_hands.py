"""Random hands, played by a plain dealer that shares no code with the readers."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

_DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


@dataclass
class Played:
    """A hand's facts. Players go by their place in `names`, and sit in the seat one higher.

    An event is a street, a player, a verb, the chips added, the street's total, the bet that was
    faced, and whether the player is all-in.
    """

    number: int
    names: list[str]
    stacks: list[int]
    big: int
    ante: int
    bb_ante: bool
    button: int
    hero: int
    cards: list[list[str]]
    board: list[str]
    events: list[tuple[int, int, str, int, int, int, bool]] = field(default_factory=list)
    live: list[int] = field(default_factory=list)
    paid: list[int] = field(default_factory=list)
    won: list[int] = field(default_factory=list)
    returned: list[int] = field(default_factory=list)


def play(seed: int, names: Sequence[str] = (), *, bb_ante: bool = False, ante: int = 25) -> Played:
    """Deal and play one hand, with stacks from under a blind to a hundred of them."""
    rng = random.Random(seed)
    names = list(names) or [f"player{rng.randrange(10**4)}_{n}" for n in range(rng.randint(2, 9))]
    size, deck, big = len(names), rng.sample(_DECK, 52), rng.choice((200, 1000, 12000))
    stacks = [250 + int(big * 100 * rng.random() ** 3) for _ in names]
    button, hero = rng.randrange(size), rng.randrange(size)
    cards = [deck[2 * seat : 2 * seat + 2] for seat in range(size)]
    hand = Played(10**9 + seed, names, stacks, big, ante, bb_ante, button, hero, cards, deck[-5:])
    hand.live, hand.paid, bets = list(range(size)), [0] * size, [0] * size

    def put(street: int, seat: int, verb: str, chips: int, faced: int = 0) -> None:
        chips = min(chips, stacks[seat] - hand.paid[seat])
        hand.paid[seat] += chips
        bets[seat] += chips * (verb != "ante")
        all_in = hand.paid[seat] == stacks[seat]
        hand.events.append((street, seat, verb, chips, bets[seat], faced, all_in))

    sb = button if size == 2 else (button + 1) % size
    bb = (sb + 1) % size
    for seat in ([bb] if bb_ante else range(size)) if ante else ():
        put(0, seat, "ante", ante)
    put(0, sb, "small", big // 2)
    put(0, bb, "big", big)
    for street in range(4):
        top, seat = (big, bb) if street == 0 else (0, button)
        waiting = set(hand.live)
        while waiting and len(hand.live) > 1:
            seat = (seat + 1) % size
            able = [other for other in hand.live if hand.paid[other] < stacks[other]]
            is_due = seat in waiting and seat in able
            waiting.discard(seat)
            if not is_due or (able == [seat] and bets[seat] >= max(bets)):
                continue
            left, luck = stacks[seat] - hand.paid[seat], rng.random()
            if luck < 0.2 and left > top - bets[seat] and len(able) > 1:
                total = 3 * max(top, big) if luck < 0.13 else 10**9
                put(street, seat, "raise" if top else "bet", total - bets[seat], top)
                top, waiting = bets[seat], set(hand.live) - {seat}
            elif bets[seat] >= top:
                put(street, seat, "check", 0)
            elif luck < 0.38:
                put(street, seat, "call", top - bets[seat])
            else:
                put(street, seat, "fold", 0)
                hand.live.remove(seat)
        bets[:] = [0] * size
        if len(hand.live) == 1:
            hand.board = hand.board[: (0, 3, 4, 5)[street]]
            break
    _pay_out(hand, [ante * (bb_ante and seat == bb) for seat in range(size)])
    return hand


def _pay_out(hand: Played, dead: list[int]) -> None:
    from phevaluator import evaluate_cards

    bets = [paid - ante for paid, ante in zip(hand.paid, dead, strict=True)]
    hand.returned = [max(bet - sorted(bets)[-2], 0) for bet in bets]
    bets = [bet - back for bet, back in zip(bets, hand.returned, strict=True)]
    ranks = {
        seat: evaluate_cards(*hand.cards[seat], *hand.board) if len(hand.live) > 1 else 0
        for seat in hand.live
    }
    hand.won, pot = [0] * len(bets), sum(dead)
    while claims := [seat for seat in hand.live if bets[seat]]:
        layer = min(bets[seat] for seat in claims)
        pot += sum(min(bet, layer) for bet in bets)
        bets = [max(bet - layer, 0) for bet in bets]
        winners = [seat for seat in claims if ranks[seat] == min(map(ranks.__getitem__, claims))]
        for place, seat in enumerate(winners):
            hand.won[seat] += pot // len(winners) + (place < pot % len(winners))
        pot = 0


def stars_text(hand: Played) -> str:
    """Write a hand as PokerStars does."""
    names, board = hand.names, hand.board
    lines = [
        f"PokerStars Hand #{hand.number}: Tournament #77, $4.60+$0.40 USD Hold'em No Limit - "
        f"Level V ({hand.big // 2}/{hand.big}) - 2024/05/06 20:15:00 ET",
        f"Table '77 1' 9-max Seat #{hand.button + 1} is the button",
        *(f"Seat {n + 1}: {name} ({hand.stacks[n]} in chips)" for n, name in enumerate(names)),
    ]
    for street, (title, size) in enumerate((("", 0), ("FLOP", 3), ("TURN", 4), ("RIVER", 5))):
        if 0 < size <= len(board):
            old = 0 if size == 3 else size - 1
            shown = f"[{' '.join(board[:old])}] " * bool(old) + f"[{' '.join(board[old:size])}]"
            lines.append(f"*** {title} *** {shown}")
        for _, seat, verb, chips, total, faced, all_in in (
            e for e in hand.events if e[0] == street
        ):
            words = {
                "ante": f"posts the ante {chips}",
                "small": f"posts small blind {chips}",
                "big": f"posts big blind {chips}",
                "raise": f"raises {total - faced} to {total}",
            }.get(verb, f"{verb}s {chips or ''}".strip())
            lines.append(f"{names[seat]}: {words}{' and is all-in' * all_in}")
            if verb == "big":
                dealt = f"Dealt to {names[hand.hero]} [{' '.join(hand.cards[hand.hero])}]"
                lines += ["*** HOLE CARDS ***", dealt]
        if street == hand.events[-1][0] and (back := max(hand.returned)):
            lines.append(f"Uncalled bet ({back}) returned to {names[hand.returned.index(back)]}")
    if len(hand.live) > 1:
        lines.append("*** SHOW DOWN ***")
        lines += [f"{names[n]}: shows [{' '.join(hand.cards[n])}] (a hand)" for n in hand.live]
    lines += [f"{names[n]} collected {won} from pot" for n, won in enumerate(hand.won) if won]
    lines += ["*** SUMMARY ***", f"Total pot {sum(hand.won)} | Rake 0"]
    lines += [f"Board [{' '.join(board)}]"] * bool(board)
    for seat, name in enumerate(names):
        end = f"collected ({hand.won[seat]})" if seat in hand.live else "folded before Flop"
        if len(hand.live) > 1 and seat in hand.live:
            end = f"showed [{' '.join(hand.cards[seat])}] and "
            end += f"won ({hand.won[seat]}) with a hand" if hand.won[seat] else "lost with a hand"
        lines.append(f"Seat {seat + 1}: {name} {end}")
    return "\n".join(lines) + "\n\n\n\n"
