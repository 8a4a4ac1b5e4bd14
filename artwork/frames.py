"""Key frames of video and animated images, as image files with their times."""

import io
from collections.abc import Iterator
from datetime import timedelta
from typing import IO, cast

import cv2
from PIL import ImageSequence

from artwork import limits
from artwork.decoding import opened
from artwork.limits import UnreadableError

EVERY_MILLISECONDS = 2_000
USUAL_FRAME_MILLISECONDS = 100  # what browsers give a frame that names no duration
VIDEO_BRANDS = (b"iso", b"mp4", b"avc", b"M4V", b"qt ", b"das", b"MSN")


def is_video(start: bytes) -> bool:
    """Real containers only: FFmpeg would also open playlists, which name other files and URLs."""
    return start.startswith(b"\x1a\x45\xdf\xa3") or (start[4:8] == b"ftyp" and start[8:11] in VIDEO_BRANDS)


def video_frames(file: IO[bytes]) -> Iterator[tuple[timedelta, bytes]]:
    video = cv2.VideoCapture(cast(cv2.IStreamReader, file), cv2.CAP_FFMPEG, [])
    try:
        limits.check_pixels(int(video.get(cv2.CAP_PROP_FRAME_WIDTH)), int(video.get(cv2.CAP_PROP_FRAME_HEIGHT)))
        count, due = 0, 0.0
        while video.grab():
            if (now := video.get(cv2.CAP_PROP_POS_MSEC)) >= due and (frame := video.retrieve()[1]) is not None:
                count, due = count + 1, (now // EVERY_MILLISECONDS + 1) * EVERY_MILLISECONDS
                limits.check_page_count(count)
                yield timedelta(seconds=now // 1000), cv2.imencode(".jpg", frame)[1].tobytes()
        if not count:
            raise UnreadableError("the video is damaged, or in a codec that can't be read")
    finally:
        video.release()


def animation_frames(content: bytes) -> list[tuple[timedelta, bytes]]:
    """None unless the image moves for long enough to have a second key frame."""
    frames: list[tuple[timedelta, bytes]] = []
    with opened(content) as image:
        if image.format not in ("GIF", "WEBP", "PNG", "AVIF") or not getattr(image, "is_animated", False):
            return []
        elapsed = due = 0
        for frame in ImageSequence.Iterator(image):
            limits.check_pixels(*frame.size)
            frame.load()
            start, elapsed = elapsed, elapsed + int(frame.info.get("duration") or USUAL_FRAME_MILLISECONDS)
            if elapsed > due:
                file = io.BytesIO()
                frame.convert("RGBA").save(file, "PNG", compress_level=1)
                frames.append((timedelta(seconds=max(start, due) // 1000), file.getvalue()))
                due = -(-elapsed // EVERY_MILLISECONDS) * EVERY_MILLISECONDS
                limits.check_page_count(len(frames))
    return frames if len(frames) > 1 else []
