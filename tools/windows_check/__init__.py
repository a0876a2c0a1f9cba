"""Checks the Windows build under Wine."""
