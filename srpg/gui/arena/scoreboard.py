"""What is written beside and over the floor, in a match and in its replay alike."""

from srpg.arena.state import NOBODY, Fighter, Score, Settings, State
from srpg.core import palette
from srpg.gui.arena import looks
from srpg.gui.arena.floor import Floor
from srpg.gui.arena.looks import TONES, Looks, dimmed
from srpg.gui.arena.show import Banner, Show
from srpg.gui.ui import Tip, Ui
from srpg.paint.canvas import Rect, health_tones
from srpg.paint.colours import FAINT, GOLD, INK, MUTED, PANEL, WHITE
from srpg.paint.recolour import greyed
from srpg.paint.text import LINE, shortened, text_width, wrapped

_HEADING = 41
_NAMED_TURNS = 3
_NAME_WIDTH = 70


def is_roomy(ui: Ui) -> bool:
    return ui.bounds.width >= 600 and ui.bounds.height >= 340


def side_width(width: int) -> int:
    return 216 if width >= 600 else 176


def draw_scoreboard(ui: Ui, corner: Rect, state: State, pictures: Looks) -> Rect:
    """At the top of `corner`. Returns the room that it took."""
    row = 19 if is_roomy(ui) else 14
    panel = corner._replace(height=_HEADING + row * len(state.scores) + 6)
    ui.panel(panel)
    ui.block(panel)
    area, settings = panel.inset(7, 5), state.settings
    taken = ui.text(f"Round {state.round}", area.x + 1, area.y, GOLD, face="heading")
    ui.text(f"of {settings.rounds}", area.x + taken + 5, area.y + 4, MUTED)
    left = max(0, settings.patience - state.quiet)
    gauge = Rect(area.right - (80 if is_roomy(ui) else 52), area.y + 7, 80 if is_roomy(ui) else 52, 7)
    ui.bar(gauge, left / settings.patience, health_tones(left / settings.patience))
    ui.spot(
        gauge.inset(-3), tip=f"The crowd's patience: a draw in {left} turns, unless somebody falls.", focusable=False
    )

    pitch = 26 if is_roomy(ui) else 22
    columns = [area.right - 3 - pitch * place for place in (3, 2, 1, 0)]
    headings = {
        "Won": "Rounds won.",
        "Kills" if is_roomy(ui) else "Kill": "Kills in all rounds.",
        "Run": "Kills since last falling.",
        "Pts": _scoring(settings),
    }
    for x, (label, meaning) in zip(columns, headings.items(), strict=True):
        ui.text(label, x, area.y + 22, MUTED, "right")
        ui.spot(Rect(x - pitch, area.y + 22, pitch, LINE), tip=meaning, focusable=False)
    for place, score in enumerate(sorted(state.scores, key=lambda score: -score.points)):
        _draw_score(
            ui,
            Rect(area.x - 1, panel.y + _HEADING + place * row, area.width + 2, row - 1),
            columns,
            score,
            state,
            pictures,
        )
    return panel


def _scoring(settings: Settings) -> str:
    return f"A round won scores {settings.round_points}, and a kill {settings.kill_points}."


def _draw_score(ui: Ui, row: Rect, columns: list[int], score: Score, state: State, pictures: Looks) -> None:
    """The fallen are greyed, until the match is over."""
    is_lit = bool(state.outcome) or any(each.alive for each in state.fighters if each.seat == score.seat)
    ui.fill(row, dimmed(TONES[score.seat])[2] if is_lit else PANEL[0])
    ui.fill(row._replace(width=2), TONES[score.seat][2])
    figure = pictures.fighter(score.seat, "east").crop((8, 12, 25, 12 + row.height))
    ui.blit(figure if is_lit else greyed(figure), row.x + 3, row.y)
    y = row.y + (row.height - 12) // 2
    ui.text(score.name, row.x + 23, y, WHITE if is_lit else FAINT, width=columns[0] - row.x - 33)
    for x, figure_, colour in zip(
        columns, (score.wins, score.kills, score.streak, score.points), (WHITE, WHITE, WHITE, GOLD), strict=True
    ):
        ui.text(str(figure_), x, y, colour if figure_ else MUTED if is_lit else FAINT, "right")
    terms = ("Rounds won", score.wins), ("Kills", score.kills), ("Kills since it last fell", score.streak)
    ui.spot(row, tip=Tip("", score.name, (*terms, ("Longest such run", score.best_streak))), focusable=False)


def draw_tidings(ui: Ui, panel: Rect, show: Show) -> None:
    """The latest kills and results, newest first. Until there are any, the rules."""
    ui.panel(panel)
    ui.fill(panel.inset(3), PANEL[0])
    ui.block(panel)
    area, settings = panel.inset(8, 5), show.state.settings
    if not show.tidings:
        y = area.y
        for rule in (
            "The last one standing wins the round.",
            "A quiver holds one bolt, which kills everyone in its line.",
            _scoring(settings),
            f"The bar is the crowd's patience: {settings.patience} turns with no kill draw the round.",
        ):
            if y + len(wrapped(rule, area.width)) * LINE <= area.bottom:
                y += ui.paragraph(rule, area.x, y, area.width, MUTED) + 4
    for row, (seat, text) in enumerate(list(show.tidings)[::-1][: area.height // LINE]):
        ui.text(text, area.x, area.y + row * LINE, TONES[seat][3] if seat in TONES else MUTED, width=area.width)


def draw_captions(ui: Ui, stage: Rect, show: Show, floor: Floor, *, names: bool) -> None:
    """Names show as a round begins, and on request."""
    state = show.state
    if (names or state.turn <= _NAMED_TURNS) and not state.outcome:
        _draw_names(ui, stage, state, floor)
    if banner := show.banner or (None if show.is_busy else _verdict(state)):
        _draw_banner(ui, stage, banner, floor.looks)


def _draw_names(ui: Ui, stage: Rect, state: State, floor: Floor) -> None:
    """Each is near its fighter, and clear of the way that it faces, of the others and of their names."""

    def box(fighter: Fighter) -> Rect:
        x, y = floor.place_of(fighter)
        (left, top), (right, bottom) = floor.point_of((x - 0.4, y - 0.8)), floor.point_of((x + 0.4, y + 0.45))
        return Rect(*(part // ui.scale for part in (left, top, right - left, bottom - top)))

    bodies = {fighter: box(fighter) for fighter in state.fighters if fighter.alive}
    taken = list(bodies.values())
    for fighter, body in bodies.items():
        name = shortened(state.name_of(fighter.seat), _NAME_WIDTH)
        tag = body.centred(text_width(name) + 4, LINE)
        under, over = (
            [edge + step * n for n in range(3)] for edge, step in ((body.bottom, LINE), (body.y - LINE, -LINE))
        )
        pairs = zip(*((over, under) if fighter.direction == "south" else (under, over)), strict=True)
        places = [tag._replace(y=y).kept_within(stage) for pair in pairs for y in pair]
        taken.append(tag := min(places, key=lambda place: sum(map(place.overlap, taken))))
        ui.fill(tag, INK, 190)
        ui.text(name, tag.x + 2, tag.y, TONES[fighter.seat][3])


def _verdict(state: State) -> Banner | None:
    if state.outcome is None:
        return None
    most, winner = max(score.points for score in state.scores), state.outcome.winner
    if winner == NOBODY:
        return Banner("Honours even", f"The match is tied on {most} points")
    return Banner(state.name_of(winner), f"is champion, with {most} points", winner)


def _draw_banner(ui: Ui, stage: Rect, banner: Banner, pictures: Looks) -> None:
    has_figure = banner.seat != NOBODY
    width = max(text_width(banner.heading, "heading"), text_width(banner.text)) + 40 + 24 * has_figure
    rect = stage.centred(min(width, stage.width - 8), 44 if banner.text else 30)
    rect = rect._replace(y=rect.y - stage.height // 5 - ui.slide(banner, 10))
    ui.fill(rect._replace(x=rect.x - 2, y=rect.y + 3), INK, 90)
    ui.panel(rect, dimmed(TONES[banner.seat] if has_figure else palette.RED))
    middle = rect.centre[0] + 12 * has_figure
    ui.text(banner.heading, middle, rect.y + 6, GOLD, "centre", face="heading", width=rect.width - 20 - 24 * has_figure)
    ui.text(banner.text, middle, rect.y + 25, WHITE, "centre")
    if has_figure:
        ui.blit(pictures.fighter(banner.seat, "south", looks.STEPPING + int(ui.now * 5) % 2), rect.x + 6, rect.y + 1)
