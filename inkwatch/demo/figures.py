"""The cast and scenery of the demo's comic, each drawn around its own origin."""

from inkwatch.demo.pen import INK, PAPER, Colour, Pen

GINGER, RUST, CREAM, PINK = (247, 170, 84), (208, 108, 48), (255, 240, 214), (244, 150, 150)
NAVY, NIGHT, DUSK, SKY = (52, 76, 128), (44, 58, 104), (250, 206, 170), (196, 228, 240)
RED, GOLD, WOOD, SLATE, MOSS = (220, 80, 72), (255, 216, 102), (176, 118, 78), (120, 150, 190), (126, 176, 124)
SEAS = ((122, 190, 206), (82, 160, 188), (58, 126, 168))


def cat(pen: Pen, startled: bool = False) -> None:
    """The captain, from cap to waist."""
    pen.line("70,190 130,170 150,110 125,70", 26)
    pen.line("70,190 130,170 150,110 125,70", 18, GINGER)
    pen.shape("-52,60 -78,120 -84,215 -84,215 84,215 84,215 78,120 52,60", NAVY)
    pen.line("4,110 8,160 6,212", 2.5)
    for y in (140, 175):
        pen.oval(-14, y, 6, 6, GOLD, 2)
        pen.oval(28, y, 6, 6, GOLD, 2)
    pen.shape("-60,95 -105,120 -140,85 -122,66 -98,88 -62,72", NAVY)
    pen.shape("-146,84 -152,58 -134,46 -116,62 -126,80", GINGER)
    pen.shape("-58,58 -40,92 4,108 46,92 60,58", RED)
    pen.shape("22,96 22,96 62,132 62,132 66,108 88,108 88,108 44,86", RED)
    for mirrored in (False, True):
        with pen.at(0, 0, mirrored=mirrored):
            pen.shape("-88,-22 -98,-75 -90,-122 -90,-122 -55,-102 -28,-66", GINGER)
            pen.shape("-80,-52 -82,-100 -82,-100 -52,-74", PINK, 2)
    pen.shape(
        "0,-80 62,-66 94,-18 112,14 112,14 98,20 108,40 108,40 66,66 0,80"
        " -66,66 -108,40 -108,40 -98,20 -112,14 -112,14 -94,-18 -62,-66",
        GINGER,
        4,
    )
    pen.shape("0,4 30,18 48,48 0,74 -48,48 -30,18", CREAM, 0)
    for mirrored in (False, True):
        with pen.at(0, 0, mirrored=mirrored):
            _half_face(pen, startled)
    pen.shape("-9,20 9,20 0,31", PINK, 2)
    if startled:
        pen.oval(0, 54, 11, 14, RED)
    with pen.at(8, -72, turn=9):
        pen.shape("-52,0 -72,-30 -40,-54 12,-60 62,-48 74,-26 52,0", PAPER)
        pen.shape("-54,-10 -54,-10 0,-16 54,-10 54,-10 52,6 52,6 -52,6 -52,6", NAVY)
        pen.shape("-54,4 -54,4 0,0 54,4 54,4 30,22 -30,22", INK)
        pen.line("0,-48 0,-24", 3, RUST)
        pen.line("-13,-32 -8,-24 0,-22 8,-24 13,-32", 3, RUST)


def _half_face(pen: Pen, startled: bool) -> None:
    pen.oval(-42, -4, 19, 24, PAPER)
    pen.oval(-39, -2, *((6, 9) if startled else (13, 18)), INK, 0)
    pen.oval(-43, -10, *((2, 2) if startled else (5, 6)), PAPER, 0)
    pen.line("-62,-36 -46,-42 -28,-37" if startled else "-60,-33 -46,-37 -30,-35", 3)
    pen.oval(-66, 30, 13, 8, PINK, 0)
    if not startled:
        pen.line("0,31 -5,44 -17,47 -28,38", 3)
    for stripe in ("-90,-22 -80,-20 -70,-14", "-94,-6 -84,-5 -73,0"):
        pen.line(stripe, 6, RUST)
    for whisker in ("-74,40 -110,52 -138,70", "-78,28 -118,28 -150,34", "-70,50 -96,68 -112,88"):
        pen.line(whisker, 2)


def cat_ashore(pen: Pen) -> None:
    """The same captain in a new drawing: rounder, turned aside and laughing, so that no line coincides."""
    pen.shape("-44,66 -86,130 -70,205 -70,205 92,205 92,205 96,120 50,62", NAVY)
    pen.shape("-52,66 -26,104 22,110 58,62", RED)
    pen.shape("-10,104 -10,104 -46,150 -46,150 -12,146 -12,146 10,108", RED)
    for y in (150, 182):
        pen.oval(34, y, 7, 7, GOLD, 2)
    pen.shape("-84,-16 -118,-58 -124,-104 -124,-104 -74,-98 -34,-62", GINGER)
    pen.shape("-88,-44 -108,-88 -108,-88 -66,-74", PINK, 2)
    pen.shape("40,-70 66,-112 104,-132 104,-132 104,-70 88,-20", GINGER)
    pen.shape("64,-72 94,-110 94,-110 88,-50", PINK, 2)
    pen.shape(
        "0,-78 66,-60 98,-4 100,40 58,78 0,88 -70,72 -116,52 -116,52 -98,34 -118,22 -118,22 -92,-30 -58,-66", GINGER, 4
    )
    pen.shape("22,8 58,24 66,58 20,82 -26,58 -14,22", CREAM, 0)
    for x, wide in ((-30, 22), (58, 16)):
        pen.oval(x, -8, wide, 25, PAPER)
        pen.oval(x + 5, -8, wide - 7, 18, INK, 0)
        pen.oval(x + 9, -15, 5, 6, PAPER, 0)
        pen.line(f"{x - 18},-42 {x},-50 {x + 16},-45", 3)
    pen.shape("14,18 34,17 25,29", PINK, 2)
    pen.shape("-4,42 -4,42 24,40 50,40 50,40 40,64 22,70 4,62", RED, 2.5)
    pen.oval(-58, 32, 15, 9, PINK, 0)
    for stripe in ("-90,-14 -76,-10 -66,0", "-98,6 -84,6 -72,14"):
        pen.line(stripe, 6, RUST)
    for whisker in ("-62,46 -104,70 -128,96", "-60,58 -84,86 -92,112", "84,30 122,16 150,14", "84,44 120,46 144,58"):
        pen.line(whisker, 2)
    with pen.at(-12, -76, turn=-12):
        pen.shape("-46,0 -84,-30 -62,-70 0,-80 52,-56 50,0", PAPER)
        pen.shape("-48,-12 -48,-12 52,-12 52,-12 50,6 50,6 -46,6 -46,6", NAVY)
        pen.shape("-30,4 -30,4 52,2 80,16 80,16 20,22", INK)
        pen.line("14,-60 20,-30", 3, RUST)
        pen.line("4,-38 20,-28 32,-42", 3, RUST)


def whale(pen: Pen) -> None:
    for jet in ("-70,-95 -80,-150 -125,-175 -150,-150", "-66,-95 -62,-165 -70,-200", "-62,-95 -40,-150 0,-168 22,-142"):
        pen.line(jet, 11)
        pen.line(jet, 6, SKY)
    pen.shape(
        "-190,10 -165,-62 -70,-96 40,-70 125,-10 180,-30 196,-80 196,-80 160,-112 156,-146 156,-146"
        " 204,-118 204,-118 256,-144 256,-144 252,-104 222,-78 222,-78 208,10 130,84 -20,108 -140,84",
        SLATE,
        4,
    )
    pen.shape("-186,26 -186,26 -110,44 -30,36 50,70 84,96 84,96 -20,108 -140,84", CREAM)
    for x in range(-150, 20, 28):
        pen.line(f"{x},{48 + x // 40} {x + 12},72 {x + 36},{98 + x // 14}", 2)
    pen.shape("10,40 60,44 104,92 104,92 44,90", SLATE)
    pen.oval(-72, -6, 14, 16, PAPER)
    pen.oval(-75, -4, 8, 10, INK, 0)
    pen.line("-94,-30 -74,-38 -54,-30", 3)
    pen.oval(-46, 20, 14, 7, PINK, 0)
    for x, y, size in ((-10, -56, 8), (16, -40, 5), (44, -42, 7), (66, -18, 4), (-132, -48, 5)):
        pen.oval(x, y, size, size * 0.8, SKY, 2)


def boat(pen: Pen) -> None:
    pen.line("70,10 72,-120 70,-260", 9)
    pen.shape("80,-245 80,-245 170,-150 205,-40 205,-40 140,-48 80,-36 80,-36 96,-140", PAPER)
    pen.shape(
        "124,-120 146,-134 168,-118 168,-118 180,-130 180,-130 180,-100 180,-100 168,-112 168,-112 146,-102", RED, 2
    )
    pen.shape("70,-262 70,-262 36,-270 6,-252 6,-252 40,-246 70,-236 70,-236", RED)
    with pen.at(-55, -105, 0.62):
        cat(pen)
    pen.shape("-200,-24 -200,-24 0,4 220,-30 220,-30 170,64 0,88 -150,66", WOOD, 4)
    pen.line("-188,6 0,32 206,2", 2.5)
    pen.line("-170,38 0,60 188,34", 2.5)
    pen.oval(110, 26, 24, 24, PAPER)
    pen.oval(110, 26, 11, 11, WOOD)


def lighthouse(pen: Pen) -> None:
    pen.shape("0,-262 -330,-330 -330,-215", GOLD, 0, smooth=False)
    pen.shape("-120,40 -96,-8 -52,-20 20,-26 84,-12 124,40", SLATE)
    pen.shape("-50,-8 -30,-225 30,-225 50,-8", PAPER, smooth=False)
    pen.shape("-45,-60 -41,-105 38,-135 43,-88", RED, 2, smooth=False)
    pen.shape("-37,-150 -33,-192 31,-218 35,-174", RED, 2, smooth=False)
    pen.shape("-12,-10 -12,-10 -11,-42 0,-52 11,-42 12,-10 12,-10", NAVY, 2)
    pen.shape("-22,-238 -22,-284 22,-284 22,-238", GOLD, smooth=False)
    pen.shape("-42,-224 -44,-240 44,-240 42,-224", NAVY, smooth=False)
    pen.shape("-34,-284 -34,-284 -18,-306 0,-322 0,-322 18,-306 34,-284 34,-284", RED)
    for crack in ("-84,24 -66,6 -44,10", "40,22 62,4 88,14", "-22,30 -4,14 20,20"):
        pen.line(crack, 2)


def sea(pen: Pen, width: int, top: int, rows: range) -> None:
    for row in rows:
        y, x, crests = top + 34 * row, -pen.random.uniform(20, 80), []
        while x < width + 60:
            step, height = pen.random.uniform(60, 110), pen.random.uniform(10, 24)
            crests.append(f"{x},{y - height} {x},{y - height} {x + step * 0.3},{y + 4} {x + step * 0.7},{y + 2}")
            x += step
        pen.shape(f"{' '.join(crests)} {x},{y + 400} -90,{y + 400}", SEAS[row % 3], 2.5)


def cloud(pen: Pen, colour: Colour = PAPER) -> None:
    pen.shape(
        "-90,20 -92,-6 -62,-16 -62,-16 -44,-44 -10,-40 -10,-40 22,-58 52,-26 52,-26 86,-18 92,18 0,24", colour, 2.5
    )
    pen.line("-40,2 -24,-10 -6,0", 2)


def stars(pen: Pen, width: int, height: int) -> None:
    for x, y, size in pen.random.uniform((10, 10, 0.3), (width, height, 1), (width // 26, 3)):
        with pen.at(x, y, size):
            pen.shape("0,-11 3,-3 11,0 3,3 0,11 -3,3 -11,0 -3,-3", GOLD, 0, smooth=False)


def robot(pen: Pen) -> None:
    """The hero of an unrelated comic."""
    pen.line("0,-110 6,-140 -4,-166", 4)
    pen.oval(-4, -172, 11, 11, RED)
    for limb in ("-60,30 -110,50 -126,104", "60,30 116,10 132,-40", "-30,130 -38,170 -30,205", "30,130 40,170 34,205"):
        pen.line(limb, 14)
    pen.shape("-64,6 64,6 74,136 -74,136", SLATE, smooth=False)
    pen.shape("-78,-112 78,-104 72,-4 -72,-8", SKY, smooth=False)
    for x in (-34, 32):
        pen.oval(x, -66, 20, 20, GOLD)
        pen.oval(x, 70, 14, 14, RED)
    pen.line("-30,-28 -15,-20 0,-30 15,-20 30,-28", 3)


def flower(pen: Pen) -> None:
    pen.line("0,0 12,70 0,160", 5)
    pen.shape("8,100 8,100 40,66 74,70 74,70 48,104", MOSS)
    for turn in range(0, 360, 51):
        with pen.at(0, 0, turn=turn):
            pen.oval(0, -32, 14, 24, PINK, 2.5)
    pen.oval(0, 0, 16, 16, GOLD)
