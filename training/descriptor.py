"""Trains the network that turns a patch into a descriptor. Needs PyTorch.

python -m training.descriptor CORPUS
"""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy, mse_loss, normalize

from artwork.transforms import Array
from detector.descriptors import DIMENSIONS, LEADING_DIMENSIONS, WEIGHTS_FILE
from detector.keypoints import PATCH_SIZE
from training.patch_pairs import patch_pairs

WIDTHS = (PATCH_SIZE, 256, 128, DIMENSIONS + 1)
BATCH, STEPS = 2048, 10_000
TEMPERATURE, LEADING_TEMPERATURE, CROWD_TEMPERATURE = 0.06, 0.1, 0.08
DRAWINGS, SEEDS = 3_000, (0, 1)


def loss_of(outputs: torch.Tensor) -> torch.Tensor:
    """Outputs are (BATCH, 2, DIMENSIONS + 1). Each patch must pick its partner from the whole batch (InfoNCE).

    So must its leading dimensions alone, which the index files it by. The last output learns how crowded its
    neighbourhood is.
    """
    partners = torch.arange(BATCH)
    originals, copies = normalize(outputs[..., :DIMENSIONS], dim=2).unbind(1)
    leading_originals, leading_copies = normalize(outputs[..., :LEADING_DIMENSIONS], dim=2).unbind(1)
    with torch.no_grad():
        some, others = originals[: BATCH // 4], originals[BATCH // 4 :]
        crowding = CROWD_TEMPERATURE * torch.logsumexp(some / CROWD_TEMPERATURE @ others.T, dim=1)
    return (
        cross_entropy(copies / TEMPERATURE @ originals.T, partners)
        + cross_entropy(leading_copies / LEADING_TEMPERATURE @ leading_originals.T, partners)
        + 20 * mse_loss(outputs[: BATCH // 4, 0, -1], crowding)
    )


def train(pairs: Array) -> dict[str, Array]:
    torch.manual_seed(0)
    layers = [torch.nn.Linear(inputs, outputs) for inputs, outputs in pairwise(WIDTHS)]
    network = torch.nn.Sequential(*(step for layer in layers for step in (layer, torch.nn.ReLU())))[:-1]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=STEPS, pct_start=0.05)
    patches = torch.from_numpy(pairs)
    for step in range(STEPS):
        batch = normalize(patches[torch.randint(len(patches), (BATCH,))].float(), dim=2)
        loss = loss_of(network(batch))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 1000 == 0:
            print(f"step {step}: loss {loss.item():.3f}", flush=True)
    # Each matrix ends in a row of biases.
    matrices = (torch.vstack([layer.weight.T, layer.bias]).detach().numpy() for layer in layers)
    return {f"layer{number}": matrix.astype(np.float16) for number, matrix in enumerate(matrices)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    weights = train(np.concatenate([patch_pairs(corpus, DRAWINGS, seed) for seed in SEEDS]))
    np.savez(WEIGHTS_FILE, allow_pickle=False, **weights)


if __name__ == "__main__":
    main()
