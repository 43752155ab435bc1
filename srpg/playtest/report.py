"""A playtest as one HTML page that needs no other file. Every text from a level is escaped."""

import base64
from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape

from msgspec import Struct

from srpg.core.errors import printable
from srpg.core.map_art import MapArt, png_of
from srpg.grid.layout import Layout
from srpg.grid.shape import Pos
from srpg.paint.ground import Ground
from srpg.playtest.summary import UNIT_COLUMNS, Summary, Totals, conditions, headlines, unit_row

_LONGEST_SIDE = 2048
_RESULTS = ("won", "lost", "unfinished")
_STYLE = """
body { margin: 0 auto; max-width: 70rem; padding: 1.5rem; font: 15px/1.45 system-ui, sans-serif;
  background: #f7f5ef; color: #22252e; overflow-wrap: anywhere }
h1 { font-size: .9rem; letter-spacing: .1em; text-transform: uppercase; color: #666b78 }
h2 { font-size: 1.8rem; margin: 1rem 0 0 } h3 { margin: 1.8rem 0 .5rem }
small, figcaption, .note { color: #5b606d }
.figures, .maps { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)) }
.maps { grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)) }
.figures div { background: #fff; border: 1px solid #ddd8ca; border-radius: 6px; padding: .7rem 1rem }
.figures b { display: block; font-size: 2rem; line-height: 1.2 }
figure { margin: 0 } svg { display: block; width: 100%; border-radius: 4px }
image { image-rendering: pixelated } .ground { filter: saturate(.45) brightness(.7) }
svg text { fill: #fff; font-weight: 700; text-anchor: middle; dominant-baseline: central; pointer-events: none }
.turns { display: flex; gap: 2px; align-items: end; overflow-x: auto; text-align: center; font-size: .75rem }
.turns div { flex: 1 0 1.3rem; max-width: 3rem } .turns i { display: block }
.won { background: #3672c9 } .lost { background: #d2452f } .unfinished { background: #9a9ca5 }
.key { display: inline-block; width: .8em; height: .8em; margin: 0 .3em 0 1em }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #ddd8ca; text-align: left }
.units :is(th, td):nth-child(n+4) { text-align: right }
"""


class Section(Struct, frozen=True):
    """One level's part of a report."""

    summary: Summary
    totals: Totals
    art: MapArt


def report(sections: Sequence[Section]) -> str:
    title = _text(", ".join(section.summary.title for section in sections))
    policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>Playtest: {title}</title>'
        f'<meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" '
        f'content="{policy}"><style>{_STYLE}</style></head>\n<body><h1>srpg playtest</h1>\n'
        + "\n".join(_section(number, section) for number, section in enumerate(sections))
        + "</body></html>\n"
    )


def _text(text: str) -> str:
    return escape(printable(text))


def _section(number: int, section: Section) -> str:
    summary, totals = section.summary, section.totals
    figures = "".join(
        f"<div>{name}<b>{value}</b><small>{note}</small></div>" for name, value, note in headlines(summary)
    )
    return (
        f'<section><h2>{_text(summary.title)}</h2><p class="note">{_text(conditions(summary))}</p>'
        f'<div class="figures">{figures}</div>\n<h3>Length of the games, in turns</h3>{_histogram(totals.turns)}\n'
        f"<h3>Where it happens</h3>{_heat_maps(f'ground{number}', section)}\n"
        f'<h3>Units, in an average game</h3><table class="units">{_row(UNIT_COLUMNS, "th")}'
        + "".join(_row(unit_row(unit)) for unit in summary.units)
        + f"</table>\n{_defeats(section)}</section>"
    )


def _row(cells: Sequence[str], tag: str = "td") -> str:
    return "<tr>" + "".join(f"<{tag}>{_text(cell)}</{tag}>" for cell in cells) + "</tr>"


def _histogram(turns: Counter[tuple[int, str]]) -> str:
    lengths = range(min(turns)[0], max(turns)[0] + 1)
    tallest = max(sum(turns[length, result] for result in _RESULTS) for length in lengths)

    def bar(length: int, result: str) -> str:
        count = turns[length, result]
        return f'<i class="{result}" style="height:{110 * count / tallest:.1f}px" title="{count} {result}"></i>'

    bars = "".join(f"<div>{''.join(bar(n, result) for result in reversed(_RESULTS))}{n}</div>" for n in lengths)
    keys = "".join(f'<span class="key {result}"></span>{result}' for result in _RESULTS)
    return f'<div class="turns">{bars}</div><small>{keys}</small>'


def _heat_maps(picture_id: str, section: Section) -> str:
    layout, ground, totals = section.art.layout, Ground(section.art), section.totals
    picture = ground.region((0, 0, *ground.size))
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    width, height = ground.size
    source = f"data:image/png;base64,{base64.b64encode(png_of(picture)).decode()}"
    figures = []
    for counts, caption, numbered in ((totals.deaths, "Deaths", True), (totals.traffic, "Traffic", False)):
        for whose, is_enemy, colour in (("the player's side", False, "#2f8dff"), ("the enemy", True, "#ff3d2e")):
            tiles: Counter[Pos] = Counter()
            for (team, pos), count in counts.items():
                if (team == "enemy") == is_enemy:
                    tiles[pos] += count
            figures.append(
                f'<figure><svg viewBox="0 0 {width} {height}" role="img" aria-label="{caption} of {whose}">'
                f'<use href="#{picture_id}" class="ground"/>{_heat(layout, tiles, colour, numbered)}</svg>'
                f"<figcaption>{caption} of {whose}: {max(tiles.values(), default=0)} at most on a tile, over all games"
                "</figcaption></figure>"
            )
    return (
        f'<svg style="height:0"><defs><image id="{picture_id}" width="{width}" height="{height}" href="{source}"/>'
        f'</defs></svg><div class="maps">{"".join(figures)}</div>'
    )


def _heat(layout: Layout, tiles: Mapping[Pos, int], colour: str, numbered: bool) -> str:
    most, size, shapes = max(tiles.values(), default=1), min(layout.cell_size) * 0.45, []
    for pos, count in sorted(tiles.items()):
        points = " ".join(f"{x},{y}" for x, y in layout.corners(pos))
        opacity = 0.15 + 0.8 * (count / most) ** 0.6
        tip = f"<title>{pos[0]},{pos[1]}: {count}</title>"
        shapes.append(f'<polygon points="{points}" fill="{colour}" opacity="{opacity:.2f}">{tip}</polygon>')
        if numbered:
            x, y = layout.centre(pos)
            shapes.append(f'<text x="{x}" y="{y}" font-size="{size:.1f}">{count}</text>')
    return "".join(shapes)


def _defeats(section: Section) -> str:
    seeds: dict[str, list[int]] = {}
    for seed, reason in section.totals.defeats.items():
        seeds.setdefault(reason, []).append(seed)
    if unfinished := section.summary.unfinished_seeds:
        seeds["cut off unfinished"] = unfinished
    if not seeds:
        return "<h3>Losses</h3><p>None.</p>"
    rows = "".join(_row((reason, ", ".join(map(str, found)))) for reason, found in seeds.items())
    return (
        f'<h3>Losses</h3><table>{_row(("Reason", "Seeds"), "th")}{rows}</table><p class="note">To watch one, run the '
        "playtest again with <code>--games 1 --seed N --record FOLDER</code> and open the replay.</p>"
    )
