"""The `tasks` command. Commands import what they need when they run, to keep start-up quick."""

from framework.cli.app import main

__all__ = ["main"]
