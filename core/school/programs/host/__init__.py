"""The child process in which a user's program runs.

It imports only the standard library, so it starts in a few hundredths of a second, and leaves
every name free for the user's own files. It is loaded as a package of its own: hence the relative
imports.
"""
