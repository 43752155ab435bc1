"""Putting a frame's two layers on the screen with OpenGL.

Software OpenGL pays for every pixel that it blends, so the scenery is drawn opaque, and of the interface only the
parts that hold something.
"""

from collections.abc import Iterator

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program, Texture2D
from PIL.Image import Image

from srpg.gui.layers import Frame, Layer, Size

Box = tuple[int, int, int, int]

_BAND = 18
_VERTEX_SHADER = """#version 330
in vec2 place, texel;
out vec2 uv;
void main() { uv = texel; gl_Position = vec4(place, 0.0, 1.0); }
"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D layer;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(layer, uv); }
"""


def painted_boxes(pixels: bytes, size: Size) -> Iterator[Box]:
    """Boxes that do not overlap, and together hold every RGBA pixel that is not all zero."""
    rows = np.frombuffer(pixels, np.uint32).reshape(size[1], size[0])
    for top in range(0, size[1], _BAND):
        band = rows[top : top + _BAND]
        used = np.concatenate(([False], band.max(axis=0) > 0, [False]))
        for left, right in np.flatnonzero(used[1:] != used[:-1]).reshape(-1, 2).tolist():
            yield left, top, right, top + len(band)


class _Slide:
    """One layer on the graphics card. It is sent again only when it has changed."""

    def __init__(self, context: ArcadeContext, *, blended: bool) -> None:
        self._context, self._blended = context, blended
        self._vertices = context.buffer(reserve=4096, usage="stream")
        self._geometry = context.geometry([BufferDescription(self._vertices, "2f 2f", ["place", "texel"])])
        self._texture = self._new_texture((1, 1))
        self._corners = 0
        self._loaded: object = None

    def draw(self, program: Program, layer: Layer, pixels: bytes, window: Size) -> None:
        if (wanted := (layer.image.size, layer.scale, layer.offset, window, pixels)) != self._loaded:
            self._loaded = wanted
            self._load(layer, pixels, window)
        if self._corners:
            self._texture.use(0)
            with self._context.enabled_only(*[self._context.BLEND] * self._blended):
                self._geometry.render(program, mode=self._context.TRIANGLES, vertices=self._corners)

    def _load(self, layer: Layer, pixels: bytes, window: Size) -> None:
        size = layer.image.size
        boxes = list(painted_boxes(pixels, size)) if self._blended else [(0, 0, *size)]
        corners = np.array(boxes).reshape(-1, 4)[:, [0, 1, 2, 1, 0, 3, 0, 3, 2, 1, 2, 3]].reshape(-1, 2)
        self._corners = len(corners)
        if not boxes:
            return
        if self._texture.size != size:
            self._texture = self._new_texture(size)
        self._texture.write(pixels)
        places = ((corners * layer.scale + layer.offset) / window * 2 - 1) * (1, -1)
        vertices = np.hstack([places, corners / size]).astype(np.float32).tobytes()
        if len(vertices) > self._vertices.size:
            self._vertices.orphan(size=2 * len(vertices))
        self._vertices.write(vertices)

    def _new_texture(self, size: Size) -> Texture2D:
        """Nearest texels at a whole-number scale keep pixels crisp, and tiles free of seams."""
        edge, nearest = self._context.CLAMP_TO_EDGE, self._context.NEAREST
        return self._context.texture(size, wrap_x=edge, wrap_y=edge, filter=(nearest, nearest))


class Projector:
    def __init__(self, context: ArcadeContext) -> None:
        self._program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._scenery, self._interface = _Slide(context, blended=False), _Slide(context, blended=True)
        self._last_interface: Image | None = None
        self._interface_pixels = b""

    def show(self, frame: Frame, window: Size) -> None:
        # A screen may paint its scenery over again, but an interface's picture never changes.
        if frame.interface.image is not self._last_interface:
            self._last_interface, self._interface_pixels = frame.interface.image, frame.interface.image.tobytes()
        self._scenery.draw(self._program, frame.scenery, frame.scenery.image.tobytes(), window)
        self._interface.draw(self._program, frame.interface, self._interface_pixels, window)
