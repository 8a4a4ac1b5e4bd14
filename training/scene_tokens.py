"""Runs the backbone over the training scenes once, and keeps the tokens for every fit that follows."""

import logging
import zlib
from functools import partial
from pathlib import Path

import numpy as np

from artwork.atomic import replacing
from artwork.transforms import Array
from detector.likeness.backbone import PATCH, Backbone
from detector.likeness.views import drawn_patches, view_of
from scheduler.pool import image_pool
from training.face_targets import targets
from training.labels import COMMERCIAL, FIGURES, Drawing
from training.scenes import SIDE, scene

# More of what has many faces, or a style of its own.
SCENES = {
    "balloon_dream": 650, "tencho_isoro": 700, "rasetugari": 900, "ubunchu": 900, "craphound": 900, "haruko": 400,
    "page_blanche": 200, "selinux": 300, "mimi_eunice": 120, "clipart": 300, "comic_chat": 100, "comicgen": 60,
}  # fmt: skip


def scene_tokens(drawings: list[Drawing], backbone: Backbone, work: Path) -> dict[str, tuple[Array, Array]]:
    """For each source, its scenes' grids of tokens and what the finder should make of them."""
    figures = [each for each in drawings if each.source in FIGURES]
    figures += [each for each in figures if each.source == "clipart" and each.faces] * 12  # the only animals
    with image_pool() as pool:
        for source, count in SCENES.items():
            if not (work / f"{source}.npy").exists():
                logging.info("Drawing %d scenes of %s", count, source)
                own = [each for each in drawings if each.source == source]
                grids, wanted = zip(*pool.map(partial(_example, own, figures, backbone), range(count)), strict=True)
                np.save(work / f"{source}-targets.npy", wanted)
                with replacing(work / f"{source}.npy", durable=False) as draft, draft.open("wb") as file:
                    np.save(file, grids)
    return {name: (np.load(work / f"{name}.npy", "r"), np.load(work / f"{name}-targets.npy")) for name in SCENES}


def _example(own: list[Drawing], figures: list[Drawing], backbone: Backbone, number: int) -> tuple[Array, Array]:
    source = own[0].source
    rng = np.random.default_rng([zlib.crc32(source.encode()), number])
    while True:
        pasting = rng.random() < (0.6 if source in COMMERCIAL else 0.15)
        image, faces = scene(own[rng.integers(len(own))], figures if pasting else [], rng)
        if (drawn := drawn_patches(image)).any():
            return view_of(image, drawn, backbone).grid().astype(np.float16), targets(faces / PATCH, SIDE // PATCH)
