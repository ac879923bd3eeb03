"""Runs in the browser just before the snapshot is taken, to leave a restored start as little to do as possible."""

import gc

import exercise  # type: ignore[import-not-found]
import sitecustomize  # type: ignore[import-not-found]


def run() -> None:
    exercise.use_calculators()
    sitecustomize.remember_start_up()
    gc.collect()
    gc.freeze()
