"""Sleepover. The command line is the public surface; every module here is private."""
