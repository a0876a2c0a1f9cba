"""Tries a promise on many mazes, and finds a small one on which it is broken."""

from core.checking.checks import check, check_all, check_program, defeat
from core.checking.entries import Entry, Listing, listing_of
from core.checking.findings import Finding, to_csv

__all__ = [
    "Entry",
    "Finding",
    "Listing",
    "check",
    "check_all",
    "check_program",
    "defeat",
    "listing_of",
    "to_csv",
]
