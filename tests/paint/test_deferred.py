from PIL import Image

from srpg.paint.canvas import Canvas, Rect
from srpg.paint.deferred import DeferredCanvas

SIZE = (60, 30)


def drawn(canvas, word="Turn"):
    canvas.panel(Rect(2, 2, 50, 20))
    canvas.fill(Rect(0, 0, 20, 30), (200, 0, 0), 100)
    canvas.text(word, 5, 5)
    return canvas


def test_it_paints_what_a_plain_canvas_does():
    assert drawn(DeferredCanvas(SIZE)).finish() == drawn(Canvas(Image.new("RGBA", SIZE))).image


def test_only_the_same_strokes_on_the_same_size_share_a_picture():
    picture = (first := drawn(DeferredCanvas(SIZE))).finish()
    assert drawn(DeferredCanvas(SIZE)).finish(first) is picture
    assert drawn(DeferredCanvas(SIZE), "Foes").finish(first) != picture
    assert drawn(DeferredCanvas((61, 30))).finish(first).size == (61, 30)


def test_drawing_straight_on_the_picture_keeps_its_order_and_is_never_passed_on():
    def marked(canvas):
        drawn(canvas).image.paste((0, 255, 0, 255), (0, 0, 9, 9))
        canvas.fill(Rect(4, 4, 9, 9), (0, 0, 255))
        return canvas

    touched, plain = marked(DeferredCanvas(SIZE)), DeferredCanvas(SIZE)
    assert touched.finish() == marked(Canvas(Image.new("RGBA", SIZE))).image
    assert plain.finish(touched).getbbox() is None
