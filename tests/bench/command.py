"""The `elo` command, as whole processes."""

import compileall
import subprocess
import sys
from pathlib import Path

from support.project import ROOT

from bench import report

ELO = Path(sys.executable).with_name("elo")
READ_TAGS = """import sys, chess.pgn
file = open(sys.argv[1], encoding="utf-8")
while chess.pgn.read_headers(file) is not None: pass"""
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
QUICK = (
    "target 1800 --gain 10",
    "first 1902:1 1877:0 1884:1 2012:0 1832:1",
    "norm " + "2500:1 " * 9,
    "why 1800 " + "1800:1 " * 9 + "--claimed 1880",
    "shogi 1500 1600:1",
    "glicko2 1500 1400/30:1",
)


class Process:
    def __init__(self, *arguments):
        self._arguments = list(map(str, arguments))

    def __call__(self):
        subprocess.run(self._arguments, stdout=subprocess.DEVNULL, check=True)

    def peak_megabytes(self):
        # A child inherits its parent's peak, so a small process stands between.
        peak = int(subprocess.check_output([sys.executable, "-c", PEAK, *self._arguments]))
        return peak / (1e6 if sys.platform == "darwin" else 1e3)


def run(inputs):
    # As pip does on installing; a checkout may have no bytecode.
    compileall.compile_dir(ROOT / "elo_core", quiet=1)
    bare = Process(sys.executable, "-c", "pass")
    ours, theirs = report.timed(Process(ELO, "fide", 1613, "1609:win"), bare, repeats=31)
    report.at_most("`elo fide`, one game", ours, "`python -c pass`", theirs, 6, 4)
    *times, theirs = report.timed(*(Process(ELO, *line.split()) for line in QUICK), bare, repeats=7)
    slowest, line = max(zip(times, QUICK, strict=True))
    report.at_most(f"Slowest other calculation, `elo {line.split()[0]}`", slowest, "`python -c pass`", theirs)

    path = inputs.results(100_000, "pgn")
    ours, theirs = report.timed(
        Process(ELO, "list", path), Process(sys.executable, "-c", READ_TAGS, path), repeats=3
    )
    report.faster("PGN to Elo list, 100,000 games", ours, "python-chess reading the tags", theirs, 2.4, 4)

    jobs = [
        ("list", 10_000, lambda count: inputs.results(count, "pgn"), "PGN"),
        ("list", 100_000, lambda count: inputs.results(count, "csv"), "CSV"),
        ("list", 5000, lambda count: inputs.results(count, "xlsx"), "Excel"),
        ("list --system fide", 10_000, lambda count: inputs.results(count, "pgn"), "PGN"),
        ("list --system glicko2", 10_000, lambda count: inputs.results(count, "csv"), "CSV"),
        ("list", 1100, lambda count: inputs.cross_table(count * 2 // 11), "a cross-table’s page, 11 rounds"),
        ("openings", 500, inputs.records, "KIF"),
    ]
    for line, count, make, kind in jobs:
        small, large = (Process(ELO, *line.split(), make(size)) for size in (count, 10 * count))
        less, more = report.timed(small, large, repeats=3)
        work = f"`elo {line}`, {10 * count:,} games of {kind} ({large.peak_megabytes():.0f} MB peak)"
        if count == 100_000:
            report.megabytes(
                "Peak memory, 1,000,000 games of CSV", large.peak_megabytes(), "release 0.1.0", 749, 500, 300
            )
        report.at_most(work, more, "a tenth of them", less, 12, 10)
