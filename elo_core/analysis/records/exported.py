"""Our own exports of games, beside each other and beside their originals. The newest word on a game stands."""

from collections.abc import Mapping, Sequence

from elo_core.analysis.records.duplicates import Sifter
from elo_core.analysis.records.keys import Keys
from elo_core.model.game import Game, Skipped


def sift(
    games: Sequence[Game], skipped: Sequence[Skipped], answers: Mapping[str, str]
) -> tuple[list[Game], list[Skipped]]:
    """Each game once, and all that is left out."""
    rows = [game for game in games if game.about.exported]
    unplayed = {id(record.game): record for record in skipped if record.game and record.game.about.key}
    originals = [game for game in games if not game.about.exported] if rows else games
    kept, copies = Sifter(originals, [game.file for game in originals], answers).sift()
    skipped = [*skipped, *copies]
    if not (rows or unplayed):
        return kept, skipped

    every_row = [*rows, *(record.game for record in unplayed.values() if record.game)]
    newest: dict[str, Game] = {}
    for row in every_row:
        if row.about.key and row.about.exported > newest.setdefault(row.about.key, row).about.exported:
            newest[row.about.key] = row
    others = [record.game for record in skipped if record.game and not record.game.about.exported]
    replaced = {id(game): newest[key] for key, game in Keys(lambda: [*kept, *others]).find(newest).items()}
    for row in every_row:
        if newest.get(row.about.key, row).file != row.file:
            replaced[id(row)] = newest[row.about.key]

    def superseded(game: Game) -> Skipped:
        return Skipped(game.source, "duplicate", {"other": replaced[id(game)].source})

    skipped = [
        superseded(r.game) if r.game and id(r.game) in replaced and r.code != "duplicate" else r
        for r in skipped
    ]
    skipped += [superseded(game) for game in (*kept, *rows) if id(game) in replaced]
    # A row that found its original takes its place in the order. Any other is matched as any record is.
    placed = {id(replaced[id(game)]) for game in kept if id(game) in replaced}
    merged = [replaced.get(id(game), game) for game in kept if id(replaced.get(id(game))) not in unplayed]
    rest = [row for row in rows if id(row) not in replaced and id(row) not in placed]
    unmatched = [game for game in merged if id(game) not in placed]
    units = [*("" for _ in unmatched), *(row.file for row in rest)]
    kept, copies = Sifter([*unmatched, *rest], units, answers).sift()
    if placed:
        staying = set(map(id, kept)) | placed
        kept = [game for game in (*merged, *rest) if id(game) in staying]
    return kept, [*skipped, *copies]
