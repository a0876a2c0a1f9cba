"""Tries a promise on many mazes, and finds a small one on which it is broken."""

from core.checking.checks import check, check_all, check_program, defeat
from core.checking.findings import Finding, to_csv
from core.checking.hand_ins import HandIn, Listing, listing_of

__all__ = [
    "Finding",
    "HandIn",
    "Listing",
    "check",
    "check_all",
    "check_program",
    "defeat",
    "listing_of",
    "to_csv",
]
