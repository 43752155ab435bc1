"""Packs a figure's animations into the PNG and JSON that docs/art.md describes."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

from tools.figures.canvas import ANCHOR_X, ANCHOR_Y, Pixels
from tools.figures.inks import PALETTE
from tools.figures.jobs import Figure
from tools.figures.moves.reactions import animations
from tools.figures.pose import Frame
from tools.figures.rig import paint
from tools.pixels import save

_COLUMNS = 8


def _entry(frame: Frame, cell: int, tip: complex) -> dict[str, object]:
    entry: dict[str, object] = {"cell": cell, "ms": frame.ms}
    if frame.reach:
        entry["reach"] = frame.reach
    if frame.mark:
        entry["mark"] = frame.mark
    if frame.mark == "release":
        entry["from"] = [round(tip.real), -round(tip.imag)]
    return entry


def _packed(cells: Pixels) -> Image.Image:
    count, height, width = cells.shape
    padded = np.pad(cells, ((0, -count % _COLUMNS), (0, 0), (0, 0)))
    image = Image.fromarray(padded.reshape(-1, _COLUMNS, height, width).swapaxes(1, 2).reshape(-1, _COLUMNS * width))
    image.putpalette(PALETTE)
    image.info["transparency"] = 0
    return image


def write(figure: Figure, folder: Path) -> None:
    numbers: dict[bytes, int] = {}
    cells: list[Pixels] = []
    timelines: dict[str, list[dict[str, object]]] = {}
    for name, frames in animations(figure.style).items():
        for index, frame in enumerate(frames):
            canvas, tip = paint(figure.costume, figure.weapon, frame, index % 4)
            number = numbers.setdefault(canvas.pixels.tobytes(), len(cells))
            if number == len(cells):
                cells.append(canvas.pixels)
            timelines.setdefault(name, []).append(_entry(frame, number, tip))
    stack = np.stack(cells)
    rows, columns = np.nonzero(stack.any(0))
    top, left = int(rows.min()) - 1, int(columns.min()) - 1
    cropped = stack[:, top : rows.max() + 2, left : columns.max() + 2]
    save(_packed(cropped), folder / f"{figure.name}.png")
    layout = {"version": 1, "cell": cropped.shape[:0:-1], "anchor": [ANCHOR_X - left, ANCHOR_Y - top]}
    (folder / f"{figure.name}.json").write_text(json.dumps(layout | {"animations": timelines}) + "\n", encoding="utf-8")
