"""What people call their columns, in English and Japanese."""

import re
from collections.abc import Sequence

from elo_core.model.text import normalise

HEADER_WITHIN = 50

# Whose column it is, and what about them: "White Elo" is first + rating, 相手の戦法 is opponent + opening.
_PEOPLE = {
    "first": "white sente player1 playera p1 home first firstplayer 白 白番 先手 下手 対局者1 選手1 プレイヤー1",
    "second": "black gote player2 playerb p2 away second secondplayer 黒 黒番 後手 上手 対局者2 選手2 プレイヤー2",
    "player": "player my own your me 自分 選手 対局者 プレイヤー",
    "opponent": "opponent opponents opp 相手 対戦相手 対局相手",
    "winner": "winner 勝者",
    "loser": "loser 敗者",
}
_RATING = "rating elo rtg r レーティング レート r点"
_ABOUT = {
    "": "name player 名 名前 氏名 選手",
    "_rating": _RATING,
    "_opening": "opening strategy 戦法",
    "_rank": "rank grade 段級 段級位 棋力",
    "_score": "score points result 得点 結果",
}
_OTHERS = {
    "player": "name fullname 名前 氏名",
    "player_rating": _RATING,
    "player_opening": _ABOUT["_opening"],
    "player_rank": _ABOUT["_rank"],
    "result": "result results res outcome 結果 勝敗 対局結果",
    "player_score": "score points 得点 スコア",
    "side": "side colour color 先後 手番 色",
    "date": "date day played dateplayed gamedate datetime 日付 対局日 日時 年月日 開始日時 日にち",
    "time": "time starttime 時刻 開始時刻",
    "round": "round rd rnd ラウンド 回戦",
    "event": "event tournament competition 大会 大会名 棋戦",
    "site": "site サイト 対局場",
    "type": "type gametype 戦型",
    "handicap": "handicap 手合割 手合 駒落ち",
    "moves": "recordid 棋譜id",
}

# By the field of `Player` that each fills.
_ROSTER = {
    "name": "name player playername fullname member 名前 氏名 選手 選手名 会員名 プレイヤー 対局者",
    "rating": f"{_RATING} startingrating startrating initialrating currentrating fiderating"
    " 開始レーティング 現在のレーティング 持ち点",
    "new_rating": "newrating 新レーティング",
    "k": "k kfactor k係数",
    "born": "born birth birthyear yearofbirth birthday birthdate dateofbirth dob 生年 生年月日",
    "games": "games gamesplayed 対局数",
    "total_games": "totalgames 通算対局数",
    "peak": "peak peakrating highestrating 最高レーティング",
}
_ROSTER_ROLES = {word: role for role, words in _ROSTER.items() for word in words.split()}


def _vocabulary() -> dict[str, str]:
    roles = {word: role for role, words in _OTHERS.items() for word in words.split()}
    for person, names in _PEOPLE.items():
        for name in names.split():
            roles[name] = person
            for suffix, words in _ABOUT.items():
                for word in words.split():
                    for spelling in (name + word, f"{name}s{word}", f"{name}の{word}", word + name):
                        roles.setdefault(spelling, person + suffix)
    return roles


_ROLES = _vocabulary()


def squeeze(cell: str) -> str:
    return re.sub(r"[\W_]", "", normalise(cell))


def role_of(cell: str) -> str | None:
    if len(cell) > 60:
        return None
    # "Date (d/m/y)" is a date, but "Player (White)" needs its brackets.
    return _ROLES.get(squeeze(cell)) or _ROLES.get(squeeze(re.sub(r"[(（].*", "", cell)))


def roster_role_of(cell: str) -> str | None:
    return _ROSTER_ROLES.get(squeeze(re.sub(r"[(（].*", "", cell[:60])))


def find_header(rows: Sequence[Sequence[str]]) -> tuple[int, int]:
    """(how many known column names the likeliest header row has, its index)."""
    counts = [_known_names(row[:100]) for row in rows[:HEADER_WITHIN]]
    return (max(counts), counts.index(max(counts))) if counts else (0, 0)


def _known_names(row: Sequence[str]) -> int:
    mostly_numbers = 2 * sum(cell[:1].isdigit() and role_of(cell) is None for cell in row) > len(row)
    return 0 if mostly_numbers else len({role_of(cell) or roster_role_of(cell) for cell in row} - {None})
