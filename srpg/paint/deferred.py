"""A canvas that paints only when its picture is wanted, and not at all if it would repeat the one before."""

from collections.abc import Callable
from typing import Any

from PIL import Image

from srpg.core.palette import Colour
from srpg.paint.canvas import Canvas, Rect

_Stroke = tuple[Callable[..., None], tuple[Any, ...]]


class DeferredCanvas(Canvas):
    """Transparent at first. A picture must not be changed once it has been drawn on one of these."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.bounds = Rect(0, 0, *size)
        self._size = size
        self._strokes: list[_Stroke] = []
        self._canvas: Canvas | None = None  # once a caller has had the picture, and may have drawn on it
        self._finished: Image.Image | None = None

    @property
    def image(self) -> Image.Image:
        self._canvas = self._canvas or Canvas(Image.new("RGBA", self._size))
        self._paint(self._canvas)
        self._strokes, self._finished = [], None
        return self._canvas.image

    def finish(self, before: "DeferredCanvas | None" = None) -> Image.Image:
        """The picture, which must not be changed. It is the very one of `before`, if that was drawn alike."""
        if self._canvas:
            return self.image
        if before and before._finished and (before._size, before._strokes) == (self._size, self._strokes):
            self._finished = before._finished
        else:
            self._finished = self._paint(Canvas(Image.new("RGBA", self._size)))
        return self._finished

    def blit(self, picture: Image.Image, x: float, y: float) -> None:
        self._strokes.append((Canvas.blit, (picture, x, y)))

    def blend(self, picture: Image.Image, x: int, y: int) -> None:
        self._strokes.append((Canvas.blend, (picture, x, y)))

    def fill(self, rect: Rect, colour: Colour, alpha: int = 255) -> None:
        self._strokes.append((Canvas.fill, (rect, colour, alpha)))

    def _paint(self, canvas: Canvas) -> Image.Image:
        for stroke, arguments in self._strokes:
            stroke(canvas, *arguments)
        return canvas.image
