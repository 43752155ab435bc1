"""Reading what a screen says."""

from unittest.mock import patch

from srpg.paint import canvas


def coloured_words_on(player):
    """Each line of the next frame as it is drawn, so one that does not fit ends with an ellipsis."""
    with patch.object(canvas, "text_image", wraps=canvas.text_image) as drawn:
        player.app.frame()
    return [call.args[:2] for call in drawn.call_args_list]


def words_on(player):
    return [words for words, _ in coloured_words_on(player)]


def tips_on(player):
    return [spot.tip.text for spot in player.app.layout.spots if spot.tip]
