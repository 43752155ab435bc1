"""Putting a frame's two layers on the screen with OpenGL.

Software OpenGL pays for every pixel that it blends, so the scenery is drawn opaque, and of the interface only the
parts that hold something.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Texture2D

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


class Projector:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._vertices = context.buffer(reserve=4096, usage="stream")
        self._geometry = context.geometry([BufferDescription(self._vertices, "2f 2f", ["place", "texel"])])
        self._textures: dict[bool, Texture2D] = {}

    def show(self, frame: Frame, window: Size) -> None:
        scenery, interface = frame.scenery.image, frame.interface.image
        self._draw(frame.scenery, scenery.tobytes(), [(0, 0, *scenery.size)], window, blended=False)
        pixels = interface.tobytes()
        if boxes := list(painted_boxes(pixels, interface.size)):
            self._draw(frame.interface, pixels, boxes, window, blended=True)

    def _draw(self, layer: Layer, pixels: bytes, boxes: Sequence[Box], window: Size, *, blended: bool) -> None:
        self._texture(blended, layer.image.size).write(pixels)
        corners = np.array(boxes)[:, [0, 1, 2, 1, 0, 3, 0, 3, 2, 1, 2, 3]].reshape(-1, 2)
        places = ((corners * layer.scale + layer.offset) / window * 2 - 1) * (1, -1)
        vertices = np.hstack([places, corners / layer.image.size]).astype(np.float32).tobytes()
        if len(vertices) > self._vertices.size:
            self._vertices.orphan(size=2 * len(vertices))
        self._vertices.write(vertices)
        with self._context.enabled_only(*[self._context.BLEND] * blended):
            self._geometry.render(self._program, mode=self._context.TRIANGLES, vertices=len(corners))

    def _texture(self, blended: bool, size: Size) -> Texture2D:
        """Nearest texels at a whole-number scale keep pixels crisp, and tiles free of seams."""
        context, texture = self._context, self._textures.get(blended)
        if texture is None or texture.size != size:
            edge, nearest = context.CLAMP_TO_EDGE, (context.NEAREST, context.NEAREST)
            texture = self._textures[blended] = context.texture(size, wrap_x=edge, wrap_y=edge, filter=nearest)
        texture.use(0)
        return texture
