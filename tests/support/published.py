"""Made-up events, written as tournaments publish them. A row's rounds are (opponent, has White, result)."""

import random
from itertools import combinations

HALF = {1: "1", 0.5: "½", 0: "0"}
CARD = (
    "Home\nLogin\nSpring Open 2026\nPlayer info\nName\tMüller, Jörg\nTitle\tFM\nStarting rank\t112\nRating\t2300\n"
    "Rating national\t0\nRating international\t2300\nPoints\t2,5\nFederation\tGER\n \n"
    "Rd.\tBo.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.\tK\trtg+/-\n"
    "1\t31\t-\t\tbye\t-\t-\t-\t- 1\t\t\n"
    "2\t10\t23\tGM\tLee, Ann\t2500\tUSA\t1\t\n½\n20\t5,20\n"
    "3\t19\t33\tIM\tRoy, Bob\t2400\tIND\t0\t\n1\n20\t12,80\n"
    "4\t15\t40\t\tFox, Cy\t0\tJPN\t1\t\n0\n"
)
CARD_PENDING = CARD + "5\t21\t11\tGM\tOrr, Di\t2450\tFRA\t1,5\t\n"


def name(number):
    return f"Pl{''.join(chr(97 + int(digit)) for digit in str(number))} Ann"


def rating(number):
    return 2400 - number % 1000


def swiss(players, rounds, seed=1):
    """A result is a score, "+" or "-" for a forfeit, or None for a bye."""
    chance = random.Random(seed)
    rows = {number: [] for number in range(1, players + 1)}
    for round_ in range(rounds):
        order = chance.sample(list(rows), players)
        if players % 2:
            rows[order.pop()].append((0, None, None))
        for white, black in zip(order[::2], order[1::2], strict=True):
            score = chance.choice([1, 1, 1, 0.5, 0.5, 0, 0, "+" if round_ else 1])
            rows[white].append((black, True, score))
            rows[black].append((white, False, "-" if score == "+" else 1 - score))
    return rows


def games_of(rows):
    """With the lower number first."""
    return sorted(
        (name(own), name(other), score, rating(own), rating(other))
        for own, rounds in rows.items()
        for other, _white, score in rounds
        if own < other and score in HALF
    )


def points(rounds):
    return sum({None: 1, "+": 1, "-": 0}.get(score, score) for *_, score in rounds)


def _chess_results(other, white, score, colours="wb"):
    return "-1" if score is None else f"{other}{colours[not white]}{HALF.get(score, score)}"


def _vega(other, white, score):
    if score is None:
        return "+PAB"
    return f"{score}F{other}" if score in ("+", "-") else f"{'-=+'[int(2 * score)]}{'BW'[white]}{other}"


def _us_chess(other, _white, score):
    return "B" if score is None else {1: "W", 0.5: "D", 0: "L", "+": "X", "-": "F"}[score] + f"{other:>4}"


def _japanese(other, _white, score):
    return "不戦勝" if score is None else {1: "○", 0.5: "△", 0: "●", "+": "□", "-": "■"}[score] + str(other)


def cells(rows, entry=_chess_results):
    return [
        [
            str(own),
            "",
            name(own),
            str(rating(own)),
            "GER",
            *(entry(*each) for each in rounds),
            f"{points(rounds):g}",
        ]
        for own, rounds in rows.items()
    ]


def joined(rows, separator="\t"):
    return "\n".join(map(separator.join, rows))


def page(rows):
    table = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    return (
        f"<html><script>'<table>'</script><table><tr><td>Menu<td><h2>Open</h2><table>{table}</table></table>"
    )


SWISS_LAYOUTS = {
    "copied": lambda rows: "Home\nLogin\n" * 100 + joined(cells(rows)) + "\nTerms of use",
    "spanish": lambda rows: joined(cells(rows, lambda *each: _chess_results(*each, "bn")), ";"),
    "in parts": lambda rows: joined(
        cells(rows, lambda o, w, s: f"{o or ''};{'bw'[bool(w)] if o else ''};{HALF.get(s, s or 1)}"), ";"
    ),
    "by final rank": lambda rows: joined(sorted(cells(rows), key=lambda row: -float(row[-1])), ","),
    "page": lambda rows: page(cells(rows)),
    "vega": lambda rows: joined(cells(rows, _vega), "  "),
    "us chess": lambda rows: "\n-----\n".join(
        f" {own} | {name(own)} |{points(rounds)} |{'|'.join(_us_chess(*each) for each in rounds)}|\n"
        f" MI | 12345678 / R: {rating(own)}P17->1657P24 | |{'|'.join(' ' if w is None else 'BW'[w] for _, w, _ in rounds)}|"
        for own, rounds in rows.items()
    ),
    "星取表": lambda rows: joined(cells(rows, _japanese)),
}


def all_play_all(players, cycles, seed):
    chance = random.Random(seed)
    rows = {number: [] for number in range(1, players + 1)}
    for one, other in [*combinations(rows, 2)] * cycles:
        score = chance.choice([1, 0.5, 0])
        rows[one].append((other, None, score))
        rows[other].append((one, None, 1 - score))
    return rows


def square(rows, diagonal, marks):
    return [
        [
            *(str(own), name(own), str(rating(own))),
            *("".join(marks[s] for o, _, s in rounds if o == other) or diagonal for other in rows),
            f"{points(rounds):g}",
        ]
        for own, rounds in rows.items()
    ]
