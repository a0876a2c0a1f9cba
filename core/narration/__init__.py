"""Sentences for steps, and verdicts for runs."""

from core.narration.sentences import narrate
