"""The library, in this process, beside other Python libraries."""

from functools import partial

import chess.pgn
import elote
import glicko2
import numpy as np
import shogi.KIF
from riix.models.glicko2 import Glicko2
from support.results import brief

from bench import report
from bench.inputs import kif_texts
from elo_core import rate_fide, rate_list, read_games
from elo_core.formats.loader import Loader


def _python_chess(path):
    with path.open(encoding="utf-8") as file:
        while chess.pgn.read_headers(file) is not None:
            pass


def _read_texts(texts):
    loader = Loader()
    for text in texts:
        loader.add_text("", text)


def _python_shogi(folder):
    for path in sorted(folder.iterdir()):
        assert shogi.KIF.Parser.parse_file(path)


def _elote(games):
    players = {name: elote.Glicko2Competitor() for name in {name for game in games for name in game[:2]}}
    for first, second, score, *_ in games:
        one = players[first]
        (one.beat if score == 1 else one.tied if score else one.lost_to)(players[second])


def _glicko2(games):
    players = {name: glicko2.Player() for name in {name for game in games for name in game[:2]}}
    for first, second, score, *_ in games:
        one, other = players[first], players[second]
        rating, rd = one.rating, one.rd
        one.update_player([other.rating], [other.rd], [score])
        other.update_player([rating], [rd], [1 - score])


def _riix(games):
    numbers = {name: at for at, name in enumerate({name for game in games for name in game[:2]})}
    pairs = np.array([(numbers[first], numbers[second]) for first, second, *_ in games])
    Glicko2(list(numbers), update_method="iterative").iterative_update(
        pairs, np.array([game[2] for game in games]), time_step=0
    )


def run(inputs):
    path = inputs.results(10_000, "pgn")
    ours, theirs = report.timed(partial(read_games, path), partial(_python_chess, path), repeats=11)
    report.faster("Reading PGN, 10,000 games", ours, "`chess.pgn.read_headers`", theirs, 4, 6)

    folder = inputs.records(500)
    ours, theirs = report.timed(partial(read_games, folder), partial(_python_shogi, folder), repeats=11)
    report.faster("Reading and classifying KIF, 500 files", ours, "python-shogi, reading alone", theirs, 2, 4)
    texts = [text for _, text in kif_texts(500)]
    ours, theirs = report.timed(
        partial(_read_texts, texts), lambda: list(map(shogi.KIF.Parser.parse_str, texts))
    )
    report.faster("The same, from decoded text", ours, "python-shogi, reading alone", theirs, 2, 4)

    records = read_games(inputs.results(10_000, "csv"))
    peers = {"elote": _elote, "glicko2": _glicko2, "riix": _riix}
    works = [partial(peer, list(map(brief, records.games))) for peer in peers.values()]
    ours, *times = report.timed(partial(rate_list, records, "glicko2"), *works)
    theirs, name = min(zip(times, peers, strict=True))
    report.faster("Glicko-2 replay, 10,000 games", ours, f"the fastest peer, {name}", theirs, 3.5, 5)

    [ours] = report.timed(partial(rate_fide, 1800, ["1850:win"] * 11), repeats=101)
    report.row("`rate_fide`, 11 games with the working", report.duration(ours))
