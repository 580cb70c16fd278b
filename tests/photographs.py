"""Pictures as phones and programs write them."""

from io import BytesIO

from PIL import ExifTags, Image, ImageDraw

RED = 220, 30, 30
SECRET = "Acacia Avenue"


def photograph(width: int = 4000, height: int = 3000, orientation: int = 6, **options) -> bytes:
    """Its top left corner is red. Orientation 6 puts that at the top right, once upright."""
    picture = Image.linear_gradient("L").resize((width, height)).convert("RGB")
    ImageDraw.Draw(picture).rectangle((0, 0, width // 3, height // 3), RED)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: SECRET.encode()}
    return written(picture, "JPEG", exif=exif, comment=SECRET, **options) + SECRET.encode()


def written(picture: Image.Image, kind: str, **options) -> bytes:
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def red_corners(data: bytes) -> list[str]:
    picture = Image.open(BytesIO(data)).convert("RGB")
    right = picture.width - 3
    bottom = picture.height - 3
    corners = {
        "top left": (2, 2),
        "top right": (right, 2),
        "bottom left": (2, bottom),
        "bottom right": (right, bottom),
    }
    colours = {name: picture.getpixel(at) for name, at in corners.items()}
    return [name for name, (red, green, _) in colours.items() if red - green > 100]
