"""The school's features: users' programs, their checks, lessons, and practice.

The rest of `core` runs without this package.
"""
