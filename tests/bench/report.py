"""Timing, and the table that the results are printed as."""

import gc
import time
from statistics import median

HEADER = "| Work | Ours | Against | Figure | Budget | Aim |\n|---|--:|--:|--:|---|---|"


def seconds(work):
    gc.collect()
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*measures, repeats):
    """Takes turns, so that a slow moment of the machine falls on every side."""
    runs = [[measure() for measure in measures] for _ in range(repeats)]
    return [median(column) for column in zip(*runs, strict=True)]


def timed(*works, repeats=5):
    gc.freeze()  # else whichever side keeps its results pays for the collector's walk over every peer's modules
    return medians(*(lambda work=work: seconds(work) for work in works), repeats=repeats)


def duration(value):
    return f"{value:.2f} s" if value >= 1 else f"{1000 * value:.{0 if value >= 0.1 else 1}f} ms"


def row(work, ours, against="", figure="", budget="", aim=""):
    print(f"| {work} | {ours} | {against} | {figure} | {budget} | {aim} |", flush=True)


def _verdicts(limits, is_met, unit):
    return [f"{limit}{unit} {'met' if is_met(limit) else 'missed'}" for limit in limits]


def faster(work, ours, peer, theirs, *limits):
    ratio = theirs / ours
    verdicts = _verdicts(limits, lambda limit: ratio >= limit, "×")
    row(work, duration(ours), f"{peer}, {duration(theirs)}", f"{ratio:.1f}× the speed", *verdicts)


def at_most(work, ours, peer, theirs, *limits):
    ratio = ours / theirs
    verdicts = _verdicts(limits, lambda limit: ratio <= limit, "×")
    row(work, duration(ours), f"{peer}, {duration(theirs)}", f"{ratio:.2f}× the time", *verdicts)


def megabytes(work, ours, peer, theirs, *limits):
    verdicts = _verdicts(limits, lambda limit: ours <= limit, " MB")
    row(work, f"{ours:.2f} MB", f"{peer}, {theirs:.2f} MB", f"{ours / theirs:.2f}× the size", *verdicts)
