"""Made-up files of a realistic size, written once for each run."""

import random

from support import published, results

from site_hooks import samples

PLIES = 110
_MIDDLE_GAME = (
    "２四歩(25)",
    "同　歩(23)",
    "３三角成(88)",
    "同　銀(42)",
    "５五角打",
    "６四銀(53)",
    "８六歩(85)",
    "同　金(77)",
)


def kif_texts(count):
    """The sample openings, carried on to the usual length. No reader here checks that moves are legal."""
    chance = random.Random(1)
    for name, text in samples.records(count).items():
        head, _, last = text.rstrip("\n").rpartition("\n")
        first = int(last.split()[0])
        moves = [
            *(_MIDDLE_GAME[ply % 8] for ply in range(2 * chance.randint(PLIES // 2 - 30, PLIES // 2 + 5))),
            "投了",
        ]
        lines = (f"{number:>4} {move}   ( 0:03/00:01:00)" for number, move in enumerate(moves, first))
        yield name, "\n".join([head, *lines, ""])


class Inputs:
    def __init__(self, folder):
        self.folder = folder

    def results(self, count, kind):
        """`kind` is pgn, csv or xlsx. There is a player for every fifty games."""
        path = self.folder / f"{count}.{kind}"
        if not path.exists():
            games = results.season(count, max(12, count // 50))
            if kind == "pgn":
                path.write_text(results.pgn(games), "utf-8")
            else:
                results.write_results(path, games)
        return path

    def cross_table(self, players):
        path = self.folder / f"{players}.html"
        path.write_text(published.page(published.cells(published.swiss(players, 11))), "utf-8")
        return path

    def records(self, count):
        """A folder of KIF files, half in Shift_JIS and half in UTF-8."""
        path = self.folder / f"kifu{count}"
        if not path.exists():
            path.mkdir()
            for number, (name, text) in enumerate(kif_texts(count)):
                (path / name).write_bytes(text.encode("cp932" if number % 2 else "utf-8"))
        return path
