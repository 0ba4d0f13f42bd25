"""A small parser for each site."""

from . import eight88, gg, ignition, ipoker, party, stars, winamax, wpn

SITES = (
    stars.SITE,
    gg.SITE,
    eight88.SITE,
    party.SITE,
    winamax.SITE,
    wpn.SITE,
    wpn.OLD_SITE,
    ignition.SITE,
    ipoker.SITE,
)
