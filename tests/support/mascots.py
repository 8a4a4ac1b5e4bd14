"""Whole figures in known poses."""

import cv2
import numpy as np

COLOURS = {"red": (220, 60, 50), "blue": (60, 100, 220), "green": (60, 170, 80)}


def mascot(name, arms, ground=(255, 255, 255), side=240):
    """Each has a build of its own. `arms` is their angle above the level, in degrees."""
    image, girth = np.full((240, 240, 3), ground, np.uint8), 22 + 9 * list(COLOURS).index(name)
    reach = 85 * np.exp(-1j * np.radians(arms))
    limbs = [((120, 115), (120 + way * round(reach.real), 115 + round(reach.imag))) for way in (-1, 1)]
    limbs += [((120, 150), (120 + way * 25, 220)) for way in (-1, 1)]
    for colour, grown in (((0, 0, 0), 2), (COLOURS[name], 0)):
        for start, end in limbs:
            cv2.line(image, start, end, colour, 12 + 2 * grown, cv2.LINE_AA)
        cv2.ellipse(image, (120, 130), (girth + grown, 45 + grown), 0, 0, 360, colour, -1, cv2.LINE_AA)
        cv2.circle(image, (120, 60), 26 + grown, colour, -1, cv2.LINE_AA)
    for x in (110, 130):
        cv2.circle(image, (x, 56), 6, (255, 255, 255), -1, cv2.LINE_AA)
    return cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
