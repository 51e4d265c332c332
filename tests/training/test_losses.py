import math

import pytest
import torch

from zoomnext.core.recipe import LossConfig, OptimizerConfig
from zoomnext.training.losses import total_loss, ual_weight
from zoomnext.training.optimiser import learning_rate

BCE = -math.log(0.75)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"ual": "none"}, BCE),
        ({}, BCE + 0.75),
        ({"alpha": 1}, BCE + 0.5),
        ({"ual": "exponential", "alpha": 4}, BCE + math.exp(-1)),
        ({"ual": "none", "weighted_bce": True}, BCE * 1.75),
        ({"ual": "none", "iou": 2}, BCE + 2 * (1 - 0.751 / 1.001)),
    ],
)
def test_the_loss_of_a_map_at_three_quarters(settings, expected):
    logits = torch.full((2, 1, 4, 4), math.log(3))
    loss = total_loss(logits, torch.ones_like(logits), LossConfig(**settings), fraction=1)
    assert loss.item() == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("alpha", [1 / 8, 1 / 2, 1, 2, 8])
@pytest.mark.parametrize("form", ["power", "exponential"])
def test_gradients_are_finite_at_one_half_and_at_the_ends(form, alpha):
    logits = torch.tensor([0, 1e-7, -80, 80]).view(1, 1, 2, 2).requires_grad_()
    total_loss(logits, torch.zeros_like(logits), LossConfig(form, alpha, iou=1), 1).backward()
    assert logits.grad.isfinite().all()


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, [0, 0.345492, 0.5, 1]),
        ({"schedule": "linear"}, [0, 0.4, 0.5, 1]),
        ({"start": 0.3, "end": 0.7}, [0, 0.146447, 0.5, 1]),
        ({"schedule": "linear", "start": 0.3, "end": 0.7, "maximum": 2}, [0, 0.5, 1, 2]),
        ({"schedule": "constant"}, [1, 1, 1, 1]),
    ],
)
def test_table_v_schedules(settings, expected):
    found = [ual_weight(LossConfig(**settings), fraction) for fraction in (0, 0.4, 0.5, 1)]
    assert found == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("steps", [30, 75_750])
def test_the_learning_rate_follows_the_fraction_of_the_run(steps):
    drop = steps * 2 // 3
    rates = [learning_rate(OptimizerConfig(), step, steps) for step in (0, drop - 1, drop)]
    assert rates == pytest.approx([1e-4, 1e-4, 1e-5])
    linear = OptimizerConfig(learning_rate=1, schedule="linear", warmup=0.2, decay_at=1 / 3)
    rates = [learning_rate(linear, step, steps) for step in (steps // 10 - 1, steps // 3, drop)]
    assert rates == pytest.approx([0.5, 1, 0.5])
