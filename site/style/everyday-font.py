"""Writes everyday-font.woff2: the part of our font that most pages need, at half the size.

Its zero has no slash, which pupils read as an 8 or as Ø; the font has no such zero of its own.
Run this in its folder, with `fonttools[woff]` installed, if the font is ever updated.
"""

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates
from fontTools.varLib.instancer import instantiateVariableFont
from fontTools.varLib.iup import iup_delta

NAME = "atkinson-hyperlegible-next"
font = TTFont(f"../node_modules/@fontsource-variable/{NAME}/files/{NAME}-latin-wght-normal.woff2")
zero = font["glyf"]["zero"]

# The points of the glyph: its rim, and the one quarter of the hole that the slash leaves whole.
RIM, BOTTOM, LEFT, TOP, RIGHT = 16, 0, 4, 8, 12
QUARTER = [23, 24, 25, 26, 16]


def unslashed(points):
    """The rim, and a hole made of that quarter's mirror images. It is linear, so it serves for
    the shifts between weights as it does for the points."""
    width, height = points[LEFT][0] + points[RIGHT][0], points[BOTTOM][1] + points[TOP][1]
    quarter = [points[at] for at in QUARTER]
    half = quarter[:-1] + [(width - x, y) for x, y in quarter[:0:-1]]
    return [*points[:RIM], *half, *((width - x, height - y) for x, y in half)]


points, controls = font["glyf"]._getCoordinatesAndControls("zero", font["hmtx"].metrics)
for weight in font["gvar"].variations["zero"]:
    shifts = iup_delta(weight.coordinates, points, controls.endPts)
    weight.coordinates = [(round(x), round(y)) for x, y in [*unslashed(shifts), *shifts[-4:]]]
zero.coordinates = GlyphCoordinates(unslashed(points))
zero.flags = zero.flags[:RIM] + bytearray([1, 0, 0, 0] * 4)
zero.endPtsOfContours, zero.numberOfContours = [RIM - 1, len(zero.flags) - 1], 2

# ASCII, Spanish and our punctuation. base.css names the same range.
RANGE = "20-7E A0-A1 AB B2 B7 BB BF C1 C9 CD D1 D3 D7 DA E1 E8-E9 ED F1 F3 FA FC"
RANGE += " 2013 2019 201C-201D 2026 2212"
everyday = subset.Subsetter(subset.Options(layout_features=["*"]))
everyday.populate(unicodes=subset.parse_unicodes(RANGE))
everyday.subset(font)
instantiateVariableFont(font, {"wght": (400, 800)}).save("everyday-font.woff2")
