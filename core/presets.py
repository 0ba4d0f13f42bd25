"""Ranges to start from. The openings are typical of six-handed play, not solved."""

from .notation import parse_range

_TEXTS = {
    "Any two cards": "random",
    "Premium": "JJ+, AK",
    "Tight open": "77+, ATs+, KJs+, QJs, AJo+, KQo",
    "Early open": "55+, A2s+, KTs+, QTs+, JTs, T9s, ATo+, KJo+",
    "Cutoff open": "22+, A2s+, K7s+, Q9s+, J9s+, T8s+, 98s-54s, A8o+, KTo+, QTo+, JTo",
    "Button open": "22+, A2s+, K2s+, Q4s+, J6s+, T6s+, 96s+, 85s+, 75s+, 64s+, 54s, "
    "A3o+, K8o+, Q9o+, J9o+, T8o+, 98o",
    "Short-stack shove": "22+, A2+, K9+, QT+, JT",
    "Pairs": "22+",
    "Broadway cards": "TT+, AT+, KT+, QT+, JT",
    "Any ace": "AA, Ax",
    "Suited connectors": "AKs-32s",
}

PRESETS = {name: parse_range(text) for name, text in _TEXTS.items()}
