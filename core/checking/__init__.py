"""Tries a promise on many mazes, finds a small one on which it is broken, and marks a class."""

from core.checking.cases import Case, cases_for
from core.checking.checks import check_program, defeat
from core.checking.class_check import check_all
from core.checking.findings import CaseResult, Finding, cases_among, to_csv
from core.checking.hand_ins import HandIn, Listing, listing_of
from core.checking.marking import check
from core.checking.sheets import save_marks
