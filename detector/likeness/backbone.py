"""DINOv2-small on ONNX Runtime: turns each 14-pixel patch of an image into a token."""

import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
import onnxruntime
from safetensors import safe_open

from artwork.atomic import replacing
from artwork.transforms import Array
from detector.cache import DAMAGE
from detector.likeness.model_file import WIDTH

PATCH = 14
DEPTH = 8  # of 12; the last layers say what a thing is, and forget how it was drawn
DELICATE = {(0, "mlp.fc1")}  # rounding this one matrix does as much harm as all the others
COLOUR_MEAN = np.array([0.485, 0.456, 0.406], np.float32) * 255
COLOUR_SPREAD = np.array([0.229, 0.224, 0.225], np.float32) * 255
GPU, CPU = "CUDAExecutionProvider", "CPUExecutionProvider"


class Backbone:
    """Threads may share it."""

    def __init__(self, weights_file: Path, quantised: bool = True, cache: Path | None = None) -> None:
        """The folder `cache` keeps the layers' graphs, which take a second to make."""
        providers = [name for name in (GPU, CPU) if name in onnxruntime.get_available_providers()]
        quantised = quantised and GPU not in providers
        graphs: Iterable[bytes] = _graphs(weights_file, quantised)
        if cache:
            graphs = _kept(graphs, cache / f"graphs-{'bytes' if quantised else 'floats'}.zip")
        self._layers = [_session(graph, providers) for graph in graphs]
        first = _under(weights_file, "embeddings.")
        projection = first["patch_embeddings.projection.weight"].transpose(2, 3, 1, 0) / COLOUR_SPREAD[:, None]
        self._projection, self._bias = projection.reshape(-1, WIDTH), first["patch_embeddings.projection.bias"]
        self._class_token = first["cls_token"][0] + first["position_embeddings"][0, 0]
        self._position_map = first["position_embeddings"][0, 1:].T.reshape(WIDTH, 37, 37).copy()
        self._positions = lru_cache(16)(self._positions_for)

    def tokens(self, images: Array, kept: Array) -> list[Array]:
        """Looks at the kept patches (rows, columns) of RGB images (images, rows * PATCH, columns * PATCH, 3).

        Gives their tokens (images, kept patches, WIDTH) as they enter, and after each layer.
        """
        count, (rows, columns) = len(images), kept.shape
        patches = images.reshape(count, rows, PATCH, columns, PATCH, 3).swapaxes(2, 3)[:, kept] - COLOUR_MEAN
        embedded = patches.reshape(count, -1, len(self._projection)) @ self._projection
        embedded += self._positions(rows, columns)[kept]
        tokens = [np.concatenate([np.broadcast_to(self._class_token, (count, 1, WIDTH)), embedded], axis=1)]
        for layer in self._layers:
            tokens += layer.run(None, {"tokens": tokens[-1]})
        return [layer[:, 1:] for layer in tokens]

    def _positions_for(self, rows: int, columns: int) -> Array:
        planes = [cv2.resize(plane, (columns, rows), interpolation=cv2.INTER_CUBIC) for plane in self._position_map]
        return np.asarray(np.dstack(planes) + self._bias)


def standardised(tokens: Array) -> Array:
    """Each token with a mean of 0 and a deviation of 1, so that all layers and patches weigh the same."""
    centred = tokens - tokens.mean(axis=-1, keepdims=True)
    return np.asarray(centred / np.sqrt(np.einsum("...i,...i", centred, centred) / WIDTH)[..., None])


def _under(weights_file: Path, prefix: str) -> dict[str, Array]:
    with safe_open(weights_file, "numpy") as weights:
        names = weights.offset_keys()
        return {name.removeprefix(prefix): weights.get_tensor(name) for name in names if name.startswith(prefix)}


def _graphs(weights_file: Path, quantised: bool) -> Iterator[bytes]:
    from detector.likeness.graph import layer_graph  # importing `onnx` takes longer than all the rest of a start

    for number in range(DEPTH):
        own = _under(weights_file, f"encoder.layer.{number}.")
        matrices = {name.removesuffix(".weight") for name in own}
        yield layer_graph(own, {name for name in matrices if (number, name) in DELICATE or not quantised})


def _kept(graphs: Iterable[bytes], file: Path) -> list[bytes]:
    """Those in the file. Only if it is missing or damaged are the given ones made."""
    with suppress(*DAMAGE), zipfile.ZipFile(file) as saved:
        return [saved.read(str(number)) for number in range(DEPTH)]
    graphs = list(graphs)
    with replacing(file, durable=False) as draft, zipfile.ZipFile(draft, "w") as saving:
        for number, graph in enumerate(graphs):
            saving.writestr(str(number), graph)
    return graphs


def _session(graph: bytes, providers: list[str]) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # each core has an image of its own
    options.enable_cpu_mem_arena = False  # each layer's arena would keep its largest image's memory
    return onnxruntime.InferenceSession(graph, options, providers)
