"""The data structures that the algorithms stand on."""
