"""DINOv2-small on ONNX Runtime: turns each 14-pixel patch of an image into a token."""

from collections.abc import Container, Mapping
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
import onnxruntime
from safetensors.numpy import load_file

from artwork.transforms import Array
from detector.likeness.graph import WIDTH, layer_graph

PATCH = 14
DEPTH = 8  # of 12; the last layers say what a thing is, and forget how it was drawn
DELICATE = {(0, "mlp.fc1")}  # rounding this one matrix does as much harm as all the others
COLOUR_MEAN = np.array([0.485, 0.456, 0.406], np.float32) * 255
COLOUR_SPREAD = np.array([0.229, 0.224, 0.225], np.float32) * 255
GPU, CPU = "CUDAExecutionProvider", "CPUExecutionProvider"


class Backbone:
    """Threads may share it."""

    def __init__(self, weights_file: Path, quantised: bool = True) -> None:
        weights = load_file(weights_file)
        providers = [name for name in (GPU, CPU) if name in onnxruntime.get_available_providers()]
        self._layers = []
        for number in range(DEPTH):
            own = _under(weights, f"encoder.layer.{number}.")
            matrices = {name.removesuffix(".weight") for name in own}
            exact = {name for name in matrices if (number, name) in DELICATE or GPU in providers or not quantised}
            self._layers.append(_session(own, exact, providers))
        first = _under(weights, "embeddings.")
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


def _under(weights: Mapping[str, Array], prefix: str) -> dict[str, Array]:
    return {name.removeprefix(prefix): value for name, value in weights.items() if name.startswith(prefix)}


def _session(weights: Mapping[str, Array], exact: Container[str], providers: list[str]) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # each core has an image of its own
    options.enable_cpu_mem_arena = False  # each layer's arena would keep its largest image's memory
    return onnxruntime.InferenceSession(layer_graph(weights, exact), options, providers)
