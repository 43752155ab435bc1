"""Images that a map uses. Their bytes are read and checked at once; their pixels are decoded only for drawing."""

from xml.etree.ElementTree import Element

from msgspec import Struct
from PIL import Image, ImageChops

from srpg.files.reading import decode_image, image_size
from srpg.files.tiled.cells import decode_base64
from srpg.files.tiled.flaws import colour
from srpg.files.tiled.sources import Sources, rebase, remembered

_size_of = remembered(image_size)


class ImageFile(Struct, frozen=True):
    name: str
    data: bytes
    size: tuple[int, int]
    clear: tuple[int, ...] | None
    """The colour that stands for transparency."""

    def pixels(self) -> Image.Image:
        image = decode_image(self.data, self.name)
        if self.clear:
            red, green, blue, _ = (
                band.point([0 if level == key else 255 for level in range(256)])
                for band, key in zip(image.split(), self.clear, strict=True)
            )
            kept = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            image.putalpha(ImageChops.darker(image.getchannel("A"), kept))
        return image


class ImageLink(Struct, frozen=True):
    """An `<image>`: a reference to a file, or the file's bytes."""

    reference: str
    embedded: bytes
    clear: tuple[int, ...] | None

    def open(self, sources: Sources) -> ImageFile:
        if not self.reference:
            return ImageFile(sources.file, self.embedded, _size_of(self.embedded, sources.file), self.clear)
        name, data = sources.name(self.reference), sources.read(self.reference)
        if name not in sources.image_sizes:
            sources.image_sizes[name] = _size_of(data, name)
        return ImageFile(name, data, sources.image_sizes[name], self.clear)


class Cutting(Struct, frozen=True):
    """A part of an image: left, top, right, bottom."""

    image: ImageFile
    box: tuple[int, int, int, int]

    @property
    def size(self) -> tuple[int, int]:
        return self.box[2] - self.box[0], self.box[3] - self.box[1]


def image_link(owner: Element, folder: str = "") -> ImageLink | None:
    image = owner.find("image")
    if image is None:
        return None
    source = image.get("source")
    embedded = b"" if source else decode_base64(image.findtext("data", ""))
    if not source and not embedded:
        return None
    return ImageLink(rebase(folder, source) if source else "", embedded, colour(image, "trans"))
