"""What kind of maze this is, and how runs on it compare."""

from core.analysis.survey import Analysis, analyse

__all__ = ["Analysis", "analyse"]
