"""Tries a promise on many mazes, finds a small one on which it is broken, and marks a class."""

from core.school.checking.assignment import Assignment, Exercise, read_assignment
from core.school.checking.cases import Case, Terms, cases_for
from core.school.checking.checks import check_program, defeat
from core.school.checking.exercises import assert_passes_cases
from core.school.checking.findings import CaseResult, Finding, cases_among, to_csv
from core.school.checking.hand_ins import HandIn, Listing, listing_of
from core.school.checking.marking import check, check_all
from core.school.checking.sheets import save_marks
