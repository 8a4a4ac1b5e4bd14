"""Writes one layer of DINOv2 as an ONNX graph. The model hub has its weights, but no graph."""

from collections.abc import Container, Mapping
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

from artwork.transforms import Array
from detector.likeness.model_file import WIDTH

HEADS = 6
LARGEST_STEP = 63  # with all 8 bits, sums overflow on processors without VNNI
RUNTIME = "com.microsoft"  # ONNX Runtime's own fused operators


def layer_graph(weights: Mapping[str, Array], exact: Container[str]) -> bytes:
    """Maps "tokens" (images, tokens, WIDTH) to the same shape. Matrices not named as exact are rounded to bytes."""
    graph = _Graph(weights, exact)
    normal = graph.norm("tokens", "norm1")
    heads = [graph.linear(normal, f"attention.attention.{role}") for role in ("query", "key", "value")]
    attention = graph.node("MultiHeadAttention", *heads, num_heads=HEADS, domain=RUNTIME)
    attended = graph.node("Add", "tokens", graph.linear(attention, "attention.output.dense", "layer_scale1"))
    hidden = graph.node("Gelu", graph.linear(graph.norm(attended, "norm2"), "mlp.fc1"))
    return graph.ending_in(graph.node("Add", attended, graph.linear(hidden, "mlp.fc2", "layer_scale2")))


class _Graph:
    def __init__(self, weights: Mapping[str, Array], exact: Container[str]) -> None:
        self._weights, self._exact = weights, exact
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def norm(self, source: str, name: str) -> str:
        gain, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self.node("LayerNormalization", source, gain, bias, epsilon=1e-6)

    def linear(self, source: str, name: str, scaled_by: str | None = None) -> str:
        gain = self._weights[f"{scaled_by}.lambda1"] if scaled_by else np.float32(1)
        matrix, bias = self._weights[f"{name}.weight"].T * gain, self._weights[f"{name}.bias"] * gain
        if name in self._exact:
            return self.node("Add", self.node("MatMul", source, matrix), bias)
        step = np.abs(matrix).max(axis=0) / LARGEST_STEP + np.float32(1e-12)
        steps = np.rint(matrix / step).astype(np.int8)
        return self.node("DynamicQuantizeMatMul", source, steps, step, "", bias, domain=RUNTIME)

    def ending_in(self, output: str) -> bytes:
        shape: list[str | int] = ["images", "tokens", WIDTH]
        first, last = (helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in ("tokens", output))
        graph = helper.make_graph(self._nodes, "layer", [first], [last], self._constants)
        operators = [helper.make_opsetid("", 20), helper.make_opsetid(RUNTIME, 1)]
        return bytes(helper.make_model(graph, ir_version=10, opset_imports=operators).SerializeToString())

    def _constant(self, value: Array) -> str:
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), f"constant{len(self._constants)}"))
        return str(self._constants[-1].name)
