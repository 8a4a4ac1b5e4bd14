"""Fits the network that proposes faces. Needs PyTorch."""

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, dropout, relu

from artwork.transforms import Array
from detector.likeness.faces import DILATIONS
from scheduler.pool import tune_for_images

CHANNELS = 96
BATCH, PASSES = 16, 10


def fit_finder(examples: list[tuple[Array, Array]]) -> dict[str, Array]:
    """Each example is a scene's tokens (side, side, features) and its targets."""
    tune_for_images()  # a batch is as large as an image
    torch.manual_seed(0)
    features = examples[0][0].shape[-1]
    first, last = torch.nn.Linear(features, CHANNELS), torch.nn.Linear(CHANNELS, 5)
    middle = [torch.nn.Conv2d(CHANNELS, CHANNELS, 3, padding=step, dilation=step) for step in DILATIONS]
    torch.nn.init.constant_(last.bias[:1], -4)
    layers = torch.nn.ModuleList([first, *middle, last]).to(memory_format=torch.channels_last)
    steps = PASSES * len(examples) // BATCH
    optimiser = torch.optim.AdamW(layers.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=steps, pct_start=0.1)
    rng = np.random.default_rng(0)
    for batch in rng.permutation(np.tile(range(len(examples)), PASSES))[: steps * BATCH].reshape(steps, BATCH):
        tokens, wanted = (torch.from_numpy(np.stack([examples[at][part] for at in batch])) for part in (0, 1))
        kept = dropout(torch.ones(BATCH, 1, 1, features), 0.25)  # no one feature may decide
        hidden = relu(first(tokens.float().mul_(kept))).permute(0, 3, 1, 2)
        for layer in middle:
            hidden = hidden + relu(layer(hidden))
        votes = last(hidden.permute(0, 2, 3, 1))
        optimiser.zero_grad()
        _loss(votes, wanted).backward()
        torch.nn.utils.clip_grad_norm_(layers.parameters(), 2)
        optimiser.step()
        schedule.step()
    weights: dict[str, Array] = {}
    for name, layer in [("in", first), *enumerate(middle), ("out", last)]:
        matrix = np.moveaxis(layer.weight.detach().numpy(), (0, 1), (-1, -2))
        weights |= {f"{name}": matrix.reshape(-1, len(layer.bias)), f"{name}_bias": layer.bias.detach().numpy()}
    return weights


def _loss(votes: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    """Quality focal loss on the heat (Li et al., 2020), and the boxes' error."""
    heat, heat_weight, box_weight = wanted[..., 0], wanted[..., 1], wanted[..., 6]
    focus = (votes[..., 0].sigmoid() - heat) ** 2
    heat_loss = binary_cross_entropy_with_logits(votes[..., 0], heat, reduction="none") * focus * heat_weight
    box_loss = (votes[..., 1:] - wanted[..., 2:6]).abs().sum(dim=-1) * box_weight
    return (heat_loss.sum() + 0.5 * box_loss.sum()) / (3 * BATCH)
