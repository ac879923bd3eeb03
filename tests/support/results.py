"""Made-up results, and the files that people keep them in."""

import csv
import io
import random
from datetime import date, timedelta

from openpyxl import Workbook

PAIRS = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}
HEADER = ("White", "Black", "Result", "Date")
_MOVES = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 h3 Nb8 d4 Nbd7 Qxd8+ Rxd8 exd5".split()


def season(count, players=12, days=300, seed=1):
    """(White, Black, score, date), in date order."""
    chance = random.Random(seed)
    names = [f"Player{number:05}" for number in range(players)]
    start = date(2025, 1, 1)
    return [
        (
            *chance.sample(names, 2),
            chance.choice((1, 1, 0.5, 0, 0)),
            start + timedelta(number * days // count),
        )
        for number in range(count)
    ]


def write_rows(path, rows):
    if path.suffix == ".xlsx":
        book = Workbook(write_only=True)
        page = book.create_sheet()
        for row in rows:
            page.append(row)
        book.save(path)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    return path


def write_results(path, games):
    rows = [(first, second, PAIRS[score], *rest) for first, second, score, *rest in games]
    return write_rows(path, [HEADER[: len(rows[0])], *rows])


def pgn(games, plies=70):
    """With the tags of a TWIC file. The moves are the usual length, but not legal."""
    chance = random.Random(1)
    lines = [
        " ".join(f"{ply // 2 + 1}. " * (ply % 2 == 0) + chance.choice(_MOVES) for ply in range(plies))
        for _ in range(50)
    ]
    parts = []
    for number, (white, black, score, day) in enumerate(games):
        tags = {
            "Event": f"Open {day:%B}",
            "Site": "Tokyo JPN",
            "Date": f"{day:%Y.%m.%d}",
            "Round": number % 9 + 1,
        }
        tags |= {"White": white, "Black": black, "Result": PAIRS[score]}
        tags |= {"WhiteElo": 1500 + int(white[6:]) % 900, "BlackElo": 1500 + int(black[6:]) % 900}
        tags |= {"ECO": "C95", "Opening": "Ruy Lopez", "EventDate": f"{day:%Y.%m}.01"}
        moves = f"{lines[number % 50]} {PAIRS[score]}".replace(" 9. ", "\n9. ").replace("0. ", "0.\n")
        parts.append("".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n")
    return "".join(parts)


def trf_line(number, name, rating, *rounds, born=""):
    """Each round is written as in the file, such as `0002 w 1`."""
    start = f"001 {number:>4}      {name:<33} {rating:>4} JPN {'':>11} {born:<10} {'0.0':>4} {number:>4}"
    return start + "".join(f"  {entry}" for entry in rounds)


def pgn_game(white, black, result="1-0", moves="1. e4 e5", **tags):
    tags = {"White": white, "Black": black, "Result": result, **tags}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} {result}\n\n"


def named(name, text):
    """An open file. In its text, `; ` ends a line."""
    file = io.BytesIO(text if isinstance(text, bytes) else text.replace("; ", "\n").encode())
    file.name = name
    return file


def brief(game):
    return game.first, game.second, game.score, game.date
