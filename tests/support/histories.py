"""Made-up hands, written in each site's manner."""

from dataclasses import replace
from xml.sax.saxutils import quoteattr

from benchmarks.made_hands import stars_text

STREETS = (("", 0, 0), ("flop", 0, 3), ("turn", 3, 4), ("river", 4, 5))


def _play(hand, street_line, event_line, after_blinds):
    lines = []
    for street, (title, old, new) in enumerate(STREETS):
        if 0 < new <= len(hand.board):
            lines.append(street_line(title, hand.board[:old], hand.board[old:new]))
        for event in hand.events:
            if event[0] == street:
                lines += event_line(hand.names[event[1]], *event[2:]).splitlines()
                lines += after_blinds * (event[2] == "big")
    return lines


def _shown(hand):
    return hand.live if len(hand.live) > 1 else []


def _stars_street(title, old, new, gap=" ", colon=""):
    before = f"[{' '.join(old)}]{gap}" * bool(old)
    return f"*** {title.upper()} ***{colon} {before}[{' '.join(new)}]"


def _dealing(title, _, new):
    return f"** Dealing {title} ** [ {', '.join(new)} ]"


def gg_text(hand, title="Evening Turbo [Hold'em], $10"):
    lines = stars_text(hand).splitlines()
    lines[0] = (
        f"Poker Hand #TM{hand.number}: Tournament #77, {title} Hold'em No Limit - "
        f"Level5({hand.big // 2:,}/{hand.big:,}({hand.ante})) - 2024/05/06 20:15:00"
    )
    for seat, name in enumerate(hand.names):
        lines[2 + seat] = f"Seat {seat + 1}: {name} ({hand.stacks[seat]:,} in chips)"
    start = lines.index("*** HOLE CARDS ***") + 1
    lines[start:start] = [f"Dealt to {n} " for n in hand.names if n != hand.names[hand.hero]]
    return "\n".join(lines) + "\n"


def eight88_text(hand, style="${}", mark=","):
    def chips(amount):
        return style.format(f"{amount:,}".replace(",", mark))

    def event(name, verb, added, *_):
        words = {"ante": "posts ante", "small": "posts small blind", "big": "posts big blind"}
        return f"{name} {words.get(verb, verb + 's')}" + f" [{chips(added)}]" * bool(
            added or verb in words
        )

    names = hand.names
    dealt = f"Dealt to {names[hand.hero]} [ {', '.join(hand.cards[hand.hero])} ]"
    lines = [
        f"#Game No : {hand.number}",
        f"***** 888poker Hand History for Game {hand.number} *****",
        f"{chips(hand.big // 2)}/{chips(hand.big)} Blinds No Limit Holdem - ***",
        "Tournament #77 $4.60 + $0.40 - Table #1 9 Max (Real Money)",
        f"Seat {hand.button + 1} is the button",
        f"Total number of players : {len(names)}",
        *(f"Seat {n + 1}: {name} ( {chips(hand.stacks[n])} )" for n, name in enumerate(names)),
        *_play(hand, _dealing, event, ["** Dealing down cards **", dealt]),
        "** Summary **",
        *(f"{names[n]} shows [ {', '.join(hand.cards[n])} ]" for n in _shown(hand)),
        *(f"{names[n]} collected [ {chips(won)} ]" for n, won in enumerate(hand.won) if won),
    ]
    return "\n".join(lines) + "\n\n"


def party_text(hand):
    def event(name, verb, added, total, faced, all_in):
        words = {
            "ante": f"posts ante ({added})",
            "small": f"posts small blind ({added})",
            "big": f"posts big blind ({added})",
            "raise": f"raises {added} to {total}",
        }.get(verb, f"{verb}s" + f" ({added})" * bool(added))
        return f"{name} {words}" + f"\n{name} is all-In." * all_in

    names = hand.names
    dealt = f"Dealt to {names[hand.hero]} [ {', '.join(hand.cards[hand.hero])} ]"
    lines = [
        f"***** Hand History For Game {hand.number}xyz *****",
        f"{hand.big // 2}/{hand.big} Tourney Texas Holdem Game Table (NL) (MTT Tournament #77) "
        "(Buyin $4.6 + $0.4) - Mon May 06 20:15:00 EDT 2024",
        f"Table (77) Table #1 (Real Money) -- Seat {hand.button + 1} is the button",
        *(f"Seat {n + 1}: {name} ({hand.stacks[n]})" for n, name in enumerate(names)),
        *_play(hand, _dealing, event, ["** Dealing down cards **", dealt]),
        "** Summary **",
    ]
    for seat, name in enumerate(names):
        paid, back = hand.paid[seat], hand.won[seat] + hand.returned[seat]
        result = f"bet {paid}, collected {back}, net {back - paid:+}" if back else f"lost {paid}"
        cards = f"[ {', '.join(hand.cards[seat])} ] [ a hand -- ]" * (seat in _shown(hand))
        lines.append(f"{name} balance {hand.stacks[seat] - paid + back}, {result}{cards}")
    return "\n".join(lines) + "\n\n"


def old_party_text(hand):
    """With no lines for the blinds, and the seats out of order."""

    def event(name, verb, added, total, faced, all_in):
        if verb in ("small", "big"):
            return ""
        words = "posts ante" if verb == "ante" else "is all-In " if all_in else f"{verb}s"
        return f"{name} {words}" + f" [{added:,}]" * bool(added)

    names = hand.names
    level = f"Blinds-Antes({hand.big // 2:,}/{hand.big:,} -{hand.ante})".replace(",", ".")
    dealt = f"Dealt to {names[hand.hero]} [  {' '.join(hand.cards[hand.hero])} ]"
    backs = [won + back for won, back in zip(hand.won, hand.returned, strict=True)]
    lines = [
        f"***** Hand History for Game {hand.number} *****",
        "NL Texas Hold'em $5 USD Buy-in Trny:77 Level:4  Blinds(10/20) - Monday, May 06 2013",
        f"Seat {hand.button + 1} is the button",
        *[f"Seat {n + 1}: {name} ( {hand.stacks[n]:,} )" for n, name in enumerate(names)][::-1],
        level,
        *_play(hand, _dealing, event, ["** Dealing down cards **", dealt]),
        *(f"{names[n]} shows [ {', '.join(hand.cards[n])} ]a hand." for n in _shown(hand)),
        *(f"{names[n]} wins {back:,} chips" for n, back in enumerate(backs) if back),
        f"Game #{hand.number + 1} starts.",
    ]
    return "\n".join(lines) + "\n\n"


def _plain_event(name, verb, added, total, faced, all_in, the="", point=""):
    words = {
        "ante": f"posts ante {added}{point}",
        "small": f"posts {the}small blind {added}{point}",
        "big": f"posts {the}big blind {added}{point}",
        "raise": f"raises {added if the else total - faced}{point} to {total}{point}",
    }.get(verb, f"{verb}s" + f" {added}{point}" * bool(added))
    return f"{name} {words}{' and is all-in' * all_in}"


def winamax_text(hand, bounty=""):
    names = hand.names
    dealt = f"Dealt to {names[hand.hero]} [{' '.join(hand.cards[hand.hero])}]"
    backs = [won + back for won, back in zip(hand.won, hand.returned, strict=True)]
    lines = [
        'Winamax Poker - Tournament "Le Soir (5/10)" buyIn: 4,50€ + 0,50€ level: 5 - HandId: '
        f"#1-2-{hand.number} - Holdem no limit ({hand.ante}/{hand.big // 2}/{hand.big})",
        f"Table: 'Le Soir(77)#001' 9-max (real money) Seat #{hand.button + 1} is the button",
        *(f"Seat {n + 1}: {name} ({hand.stacks[n]}{bounty})" for n, name in enumerate(names)),
        "*** ANTE/BLINDS ***",
        *_play(hand, lambda *s: _stars_street(*s, ""), _plain_event, [dealt, "*** PRE-FLOP *** "]),
        *(f"{names[n]} shows [{' '.join(hand.cards[n])}] (A hand)" for n in _shown(hand)),
        *(f"{names[n]} collected {back} from main pot" for n, back in enumerate(backs) if back),
        "*** SUMMARY ***",
        "Total pot 1.5k | No rake",
    ]
    return "\n".join(lines) + "\n\n"


def wpn_text(hand):
    names = hand.names
    dealt = f"Dealt to {names[hand.hero]} [{' '.join(hand.cards[hand.hero])}]"
    lines = [
        f"Game Hand #{hand.number} - $1,000 GTD Tournament #77 - Holdem(No Limit) - Level 5 "
        f"({hand.big // 2}.00/{hand.big}.00)- 2024/05/06 20:15:00 UTC",
        f"Table '1' 9-max Seat #{hand.button + 1} is the button",
        *(f"Seat {n + 1}: {name} ({hand.stacks[n]}.00)" for n, name in enumerate(names)),
        *_play(
            hand,
            _stars_street,
            lambda *e: _plain_event(*e, "the ", ".00"),
            ["*** HOLE CARDS ***", dealt],
        ),
        *(
            f"{names[n]} collected {won}.00 from main pot"
            for n, won in enumerate(hand.won)
            if won > 900
        ),
        "*** SUMMARY ***",
    ]
    for seat, name in enumerate(names):
        shown = f"showed [{' '.join(hand.cards[seat])}]" if seat in _shown(hand) else "did not show"
        won = f" and won {hand.won[seat]}.00" * bool(hand.won[seat])
        lines.append(f"Seat {seat + 1}: {name} {shown}{won}")
    return "\n".join(lines) + "\n\n"


def old_wpn_text(hand):
    def event(name, verb, added, total, faced, all_in):
        words = {"ante": "ante", "small": "has small blind", "big": "has big blind"}
        word = words.get(verb, "allin" if all_in else f"{verb}s")
        return f"Player {name} {word}" + f" ({added})" * bool(added or verb in words)

    names = hand.names
    dealt = [f"Player {names[hand.hero]} received card: [{c}]" for c in hand.cards[hand.hero]]
    lines = [
        "Game started at: 2017/5/6 20:15:0",
        f"Game ID: {hand.number} {hand.big // 2}/{hand.big} $5 Turbo, Table 1 (Hold'em)",
        f"Seat {hand.button + 1} is the button",
        *(f"Seat {n + 1}: {name} ({hand.stacks[n]})." for n, name in enumerate(names)),
        *_play(hand, lambda *s: _stars_street(*s, colon=":"), event, dealt),
        "------ Summary ------",
    ]
    for seat, name in enumerate(names):
        cards = " ".join(hand.cards[seat]).replace("T", "10")
        shown = f"shows: A hand [{cards}]. " if seat in _shown(hand) else "does not show cards."
        won = hand.won[seat]
        lines.append(f"{'*' * bool(won)}Player {name} {shown}Bets: 1. Collects: {won}. Wins: 1.")
    return "\n\n".join(lines) + "\n\n"


def _suit_first(cards):
    return " ".join(card[1].upper() + card[0].replace("T", "10") for card in cards)


def ipoker_text(hand):
    def event(name, verb, added, total, faced, all_in):
        words = {"ante": "Post Ante", "small": "Post SB", "big": "Post BB"}
        if verb == "raise":
            return f"{name}: Raise (NF) €{total:,}.00"
        word = words.get(verb, "Allin" if all_in else verb.capitalize())
        return f"{name}: {word}" + f" €{added:,}.00" * bool(added or verb in words)

    def street(title, _, new):
        return f"*** {title.upper()} *** [{_suit_first(new)}]"

    names = hand.names
    dealt = f"Dealt to {names[hand.hero]} [{_suit_first(hand.cards[hand.hero])}]"
    lines = [
        f"GAME #{hand.number} Version:21.1.1.1 Uncalled:Y Texas Hold'em NL Tournament 2024-05-06",
        "Table Evening, 78, 77 (Tournament: Evening Buy-In: €4.60 + €0.40)",
        *(
            f"Seat {n + 1}: {name} (€{hand.stacks[n]:,}.00 in chips)"
            + " DEALER" * (n == hand.button)
            for n, name in enumerate(names)
        ),
        *_play(hand, street, event, ["*** HOLE CARDS ***", dealt]),
        "*** SUMMARY ***",
        f"Total pot €{sum(hand.won):,}.00 Rake €0.00",
        *(f"{names[n]}: Shows [{_suit_first(hand.cards[n])}] A hand" for n in _shown(hand)),
        *(f"{names[n]}: wins €{won:,}.00" for n, won in enumerate(hand.won) if won),
    ]
    return "\n".join(lines) + "\n\n"


def ipoker_xml(hand):
    """With each round's actions grouped by player, as older clients write them."""
    names = list(map(quoteattr, hand.names))
    kinds = {"fold": 0, "small": 1, "big": 2, "call": 3, "check": 4, "bet": 5, "ante": 15}
    rounds = [[] for _ in range(5)]
    for n, name in enumerate(names):
        cards = _suit_first(hand.cards[n]) if n in (hand.hero, *_shown(hand)) else "X X"
        rounds[1].append(f'<cards type="Pocket" player={name}>{cards}</cards>')
    for street, (title, old, new) in enumerate(STREETS):
        if 0 < new <= len(hand.board):
            cards = _suit_first(hand.board[old:new])
            rounds[street + 1].append(f'<cards type="{title.title()}" player="">{cards}</cards>')
    for number, event in sorted(enumerate(hand.events, 1), key=lambda pair: pair[1][1]):
        street, seat, verb, added, total, _, all_in = event
        is_post = verb in ("ante", "small", "big")
        kind = 7 if all_in and not is_post else kinds.get(verb, 23)
        rounds[0 if is_post else street + 1].append(
            f'<action no="{number}" player={names[seat]} type="{kind}" '
            f'sum="{total if kind == 23 else added:,}"/>'
        )
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        '<session sessioncode="5"><general><gametype>Holdem NL</gametype>',
        f"<tablename>Evening, 77</tablename><nickname>{names[hand.hero][1:-1]}</nickname>",
        "<tournamentname>Evening</tournamentname></general>",
        f'<game gamecode="{hand.number}"><general><smallblind>{hand.big // 2}</smallblind>',
        f"<bigblind>{hand.big}</bigblind><players>",
        *(
            f'<player seat="{n + 1}" name={name} chips="{hand.stacks[n]:,}" '
            f'dealer="{int(n == hand.button)}" win="{hand.won[n] + hand.returned[n]:,}"/>'
            for n, name in enumerate(names)
        ),
        "</players></general>",
        *(f'<round no="{n}">{"".join(tags)}</round>' for n, tags in enumerate(rounds) if tags),
        "</game></session>",
    ]
    return "\n".join(lines) + "\n"


def ignition_text(hand):
    """With entry numbers for seats, every hand shown, and `All-in` for a short post."""
    size = len(hand.names)
    labels = ["Dealer", *["Small Blind"] * (size > 2), "Big Blind", "UTG"]
    labels += [f"UTG+{n}" for n in range(1, size)]
    names = [labels[(n - hand.button) % size] + " [ME]" * (n == hand.hero) for n in range(size)]

    def event(name, verb, added, total, faced, all_in):
        if verb == "raise":
            return f"{name} : {'All-in(raise)' if all_in else 'Raises'} {added} to {total}"
        words = {"ante": "Ante chip", "small": "Small blind", "big": "Big blind", "call": "Call"}
        word = "All-in" if all_in else words.get(verb, f"{verb.capitalize()}s")
        return f"{name} : {word}" + f" {added}" * bool(added or verb in words)

    dealt = [f"{names[n]} : Card dealt to a spot [{' '.join(hand.cards[n])}]" for n in range(size)]
    lines = [
        f"Ignition Hand #{hand.number}: HOLDEM Tournament #77 TBL#1, Turbo- Level 5 "
        f"({hand.big // 2}/{hand.big}) - 2024-05-06 20:15:00",
        *(f"Seat {900 - 7 * n}: {names[n]} ({hand.stacks[n]:,} in chips)" for n in range(size)),
        *_play(replace(hand, names=names), _stars_street, event, ["*** HOLE CARDS ***", *dealt]),
        *(f"{names[n]} : Hand Result {won}" for n, won in enumerate(hand.won) if won),
        "*** SUMMARY ***",
        f"Total Pot({sum(hand.won)})",
    ]
    return "\n".join(lines) + "\n\n"


WRITERS = {
    "PokerStars": stars_text,
    "GGPoker": gg_text,
    "888poker": eight88_text,
    "888poker dots": lambda hand: eight88_text(hand, "{} $", "."),
    "888poker spaces": lambda hand: eight88_text(hand, "{}", "\u00a0"),
    "partypoker": party_text,
    "partypoker old": old_party_text,
    "Winamax": winamax_text,
    "WPN": wpn_text,
    "WPN old": old_wpn_text,
}
