"""The pages of the demo's comic, what a pirate makes of them, and pages of another comic."""

from collections.abc import Callable

from PIL import Image, ImageOps

from inkwatch.demo import figures
from inkwatch.demo.figures import DUSK, GOLD, MOSS, NIGHT, SKY
from inkwatch.demo.pen import INK, PAPER, Colour, Pen

TITLE = "Captain Marmalade"
WIDTH, TALL, SHORT, GUTTER = 840, 560, 520, 30
HALF = (WIDTH - GUTTER) // 2


def _say(pen: Pen, x: int, y: int, text: str, towards: int = 0) -> None:
    lines = text.split("\n")
    wide, tall = 22 + 7.2 * max(map(len, lines)), 20 + 14 * len(lines)
    pen.shape(f"{x - 16},{y} {x + towards},{y + tall + 30} {x + 22},{y}", PAPER, 2.5, smooth=False)
    pen.oval(x, y, wide, tall, PAPER, 2.5)
    pen.write(x, y, text)


def _put(pen: Pen, figure: Callable[[Pen], None], x: float, y: float, size: float = 1, turn: float = 0) -> None:
    with pen.at(x, y, size, turn):
        figure(pen)


def _portrait(words: str, sky: Colour = DUSK, startled: bool = False, tracing: bool = False) -> Pen:
    pen = Pen(HALF, SHORT, PAPER if tracing else sky, tracing)
    _put(pen, figures.cloud, 330, 210, 0.7)
    _put(pen, lambda pen: figures.cat(pen, startled), 205, 305, 1.12, -7 if startled else 4)
    if words:
        _say(pen, 150, 66, words, 30)
    return pen


def _setting_out() -> Pen:
    pen = Pen(WIDTH, TALL, NIGHT)
    figures.stars(pen, WIDTH, 330)
    figures.sea(pen, WIDTH, 400, range(1))
    _put(pen, figures.lighthouse, 720, 400, 1.05)
    figures.sea(pen, WIDTH, 400, range(1, 2))
    _put(pen, figures.boat, 280, 425, 1.1, -5)
    figures.sea(pen, WIDTH, 430, range(2, 4))
    _say(pen, 140, 110, "TONIGHT I CATCH\nTHE BIGGEST FISH\nIN THE SEA.", 40)
    return pen


def _surfacing() -> Pen:
    pen = Pen(HALF, SHORT, SKY)
    figures.sea(pen, HALF, 370, range(1))
    _put(pen, figures.whale, 185, 350, 0.82, -10)
    figures.sea(pen, HALF, 400, range(1, 4))
    _say(pen, 250, 80, "YOU CALLED?", -30)
    return pen


def _riding_home() -> Pen:
    pen = Pen(WIDTH, TALL, DUSK)
    pen.oval(130, 400, 110, 110, GOLD, 0)
    _put(pen, figures.cloud, 110, 120)
    _put(pen, figures.cloud, 730, 90, 0.8)
    figures.sea(pen, WIDTH, 420, range(2))
    _put(pen, figures.whale, 430, 400, 1.3, 3)
    _put(pen, figures.boat, 520, 262, 0.72, 14)
    figures.sea(pen, WIDTH, 450, range(2, 4))
    return pen


def _harbour() -> Pen:
    pen = Pen(HALF, SHORT, SKY)
    _put(pen, figures.cloud, 90, 250, 0.7)
    _put(pen, figures.lighthouse, 250, 420, 1.2, -2)
    figures.sea(pen, HALF, 450, range(3))
    return pen


def _garden(width: int, height: int, words: str, size: float) -> Pen:
    pen = Pen(width, height, SKY)
    pen.oval(width / 2, height + 60, width, 180, MOSS)
    for x in range(60, width, 170):
        _put(pen, figures.flower, x, height - pen.random.uniform(150, 220), pen.random.uniform(0.7, 1), -8)
    _put(pen, figures.robot, width * 0.6, height - 230, size, 4)
    _say(pen, 130, 70, words, 40)
    return pen


def _page(wide: Pen, left: Pen, right: Pen, ends_wide: bool = False) -> Image.Image:
    page = Image.new("RGB", (WIDTH + 2 * GUTTER, TALL + SHORT + 3 * GUTTER), PAPER)
    wide_top, pair_top = (SHORT + 2 * GUTTER, GUTTER) if ends_wide else (GUTTER, TALL + 2 * GUTTER)
    corners = (GUTTER, wide_top), (GUTTER, pair_top), (HALF + 2 * GUTTER, pair_top)
    for pen, (x, y) in zip((wide, left, right), corners, strict=True):
        page.paste(ImageOps.expand(pen.picture(), 4, INK), (x - 4, y - 4))
    return page


def originals() -> list[Image.Image]:
    return [
        _page(_setting_out(), _portrait("HERE, FISHY\nFISHY..."), _surfacing()),
        _page(_riding_home(), _harbour(), _portrait("WHO CAUGHT\nWHOM?", SKY, startled=True)),
    ]


def _close_up(words: str, sky: Colour, turn: float) -> Pen:
    pen = Pen(HALF, SHORT, sky, seed=len(words))
    figures.sea(pen, HALF, 440, range(3))
    _put(pen, figures.cat_ashore, 200, 330, 1.05, turn)
    _say(pen, 270, 60, words, -30)
    return pen


def _night_watch() -> Pen:
    pen = Pen(WIDTH, TALL, NIGHT, seed=1)
    figures.stars(pen, WIDTH // 2, 420)
    pen.oval(700, 130, 70, 70, GOLD, 0)
    figures.sea(pen, WIDTH + 150, 370, range(5))
    _put(pen, figures.cat_ashore, 330, 300, 1.2, 6)
    _say(pen, 590, 250, "NOT A SAIL\nIN SIGHT.", -60)
    return pen


def unenrolled_pages() -> list[Image.Image]:
    """The next chapter, which the studio has not enrolled."""
    return [_page(_night_watch(), _close_up("LAND!", NIGHT, -14), _close_up("NO, A WHALE.", SKY, 12), ends_wide=True)]


def fan_art() -> Image.Image:
    pen = Pen(640, 640, PAPER)
    pen.oval(320, 320, 290, 290, MOSS, 0)
    _put(pen, figures.cat_ashore, 320, 310, 1.35, -10)
    return pen.picture()


def innocent_pages() -> list[Image.Image]:
    return [
        _page(_garden(WIDTH, TALL, "GROW.", 1), _garden(HALF, SHORT, "PLEASE?", 0.8), _garden(HALF, SHORT, "OH!", 1.1))
    ]


def reposted(page: Image.Image) -> Image.Image:
    """Smaller, grey, and under a site's banner."""
    pen = Pen(700, 60, INK)
    pen.write(350, 30, "READ FREE AT PIRATE.EXAMPLE", 26, GOLD)
    copy = ImageOps.expand(ImageOps.contain(page, (700, 1000)).convert("L").convert("RGB"), (0, 60, 0, 0))
    copy.paste(pen.picture())
    return copy


def traced_shirt() -> Image.Image:
    """One panel traced with a wobble, mirrored, and printed in white."""
    pen = Pen(900, 900, (236, 232, 224))
    outline = "340,70 450,120 560,70 560,70 720,130 850,320 850,320 730,390 730,390 690,330 690,330 700,860 700,860"
    pen.shape(f"340,70 {outline} 200,860 200,860 210,330 210,330 170,390 170,390 50,320 50,320 180,130", (140, 40, 52))
    lines = ImageOps.invert(_portrait("", tracing=True).picture().convert("L")).crop((0, 130, HALF, SHORT))
    shirt = pen.picture()
    shirt.paste(PAPER, (245, 250), ImageOps.mirror(ImageOps.autocontrast(lines)).rotate(6, Image.Resampling.BICUBIC))
    return shirt
