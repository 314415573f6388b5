#!/usr/bin/env python3
"""Writes Signs.ttf beside this file: the signs that the window uses and Noto Sans lacks. Needs fontTools."""
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

# Noto Sans's line and space. With any others, a text that begins with a sign would sit too high or too low.
ASCENT, DESCENT, SPACE = 1069, 293, 260
AXIS, STROKE = 353, 80
NARROW, WIDE, MARGIN = 572, 980, 50


def bar(left, right, middle):
    low, high = middle - STROKE // 2, middle + STROKE // 2
    return [(left, low), (left, high), (right, high), (right, low)]


def chevron(back, tip, middle, spread, thickness):
    """Points to the right."""
    return [(back, middle + spread), (back + thickness, middle + spread), (tip, middle),
            (back + thickness, middle - spread), (back, middle - spread), (tip - thickness, middle)]


def mirrored(width, contours):
    return width, [[(width - x, y) for x, y in reversed(contour)] for contour in contours]


right = WIDE, [bar(3 * MARGIN, WIDE - 130, AXIS), chevron(WIDE - 400, WIDE - MARGIN, AXIS, 240, 110)]
at_least = NARROW, [chevron(MARGIN, NARROW - MARGIN, AXIS + 60, 200, 150), bar(MARGIN, NARROW - MARGIN, 70)]
# A space is drawn with the font of the character before it, so this one needs them too.
signs = {
    " ": (SPACE, []), "\u00a0": (SPACE, []), "−": (NARROW, [bar(MARGIN, NARROW - MARGIN, AXIS)]),
    "→": right, "←": mirrored(*right), "≥": at_least, "≤": mirrored(*at_least),
}


def outline(contours):
    pen = TTGlyphPen(None)
    for first, *rest in contours:
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


names = {sign: f"uni{ord(sign):04X}" for sign in signs}
glyphs = {".notdef": (NARROW, []), **{names[sign]: glyph for sign, glyph in signs.items()}}
font = FontBuilder(1000, isTTF=True)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap({ord(sign): name for sign, name in names.items()})
font.setupGlyf({name: outline(contours) for name, (_, contours) in glyphs.items()})
font.setupHorizontalMetrics({name: (width, min((x for c in contours for x, _ in c), default=0)) for name, (width, contours) in glyphs.items()})
font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
font.setupNameTable({"familyName": "Holoscreen Signs", "styleName": "Regular"})
font.setupOS2(sTypoAscender=ASCENT, sTypoDescender=-DESCENT, usWinAscent=ASCENT, usWinDescent=DESCENT, fsType=0)
font.setupPost()
font.save(Path(__file__).with_name("Signs.ttf"))
