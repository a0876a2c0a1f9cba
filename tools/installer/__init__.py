"""Builds the Windows installer on Linux, and checks it under Wine."""
