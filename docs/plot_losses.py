"""Draw the paper's Figures 5 and 12 from the losses that training uses."""

from pathlib import Path

import torch
from matplotlib.figure import Figure

from zoomnext.core.recipe import LossConfig
from zoomnext.training.losses import total_loss, uncertainty

IMAGES = Path(__file__).parent / "images"


def forms() -> Figure:
    figure = Figure((9, 3.2), layout="constrained")
    probability = torch.linspace(0, 1, 401)
    for axes, form in zip(figure.subplots(1, 2), ("power", "exponential"), strict=True):
        for alpha in (1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8):
            axes.plot(probability, uncertainty(probability, form, alpha), label=f"α = {alpha:g}")
        axes.set(title=f"{form} form", xlabel="p", ylabel="UAL", ylim=(0, 1.03))
    figure.legend(*axes.get_legend_handles_labels(), loc="outside right center")
    return figure


def gradient(probability: torch.Tensor, config: LossConfig, fraction: float) -> torch.Tensor:
    """Of one object pixel's loss, by its probability."""
    p = probability.clone().requires_grad_()
    logits = p.logit().view(1, 1, 1, -1)
    (len(p) * total_loss(logits, torch.ones_like(logits), config, fraction)).backward()
    return p.grad


def gradients() -> Figure:
    figure = Figure((9, 3.2), layout="constrained")
    landscape, curves = figure.subplots(1, 2)
    certainty, progress = torch.linspace(0, 0.999, 100), torch.linspace(0, 1, 41)
    right_side = (1 + certainty) / 2
    sizes = torch.stack([gradient(right_side, LossConfig(), float(t)).abs() for t in progress])
    figure.colorbar(landscape.contourf(certainty, progress, sizes, 20), label="|gradient|")
    landscape.set(title="BCE + λ UAL", xlabel="Δ = |2p − 1|", ylabel="t / T")
    bce = gradient(right_side, LossConfig(ual="none"), 0)
    curves.plot(certainty, bce.abs(), "k--", label="BCE")
    for fraction in (0.25, 0.5, 0.75, 1):
        ual = gradient(right_side, LossConfig(), fraction) - bce
        curves.plot(certainty, ual.abs(), label=f"λ UAL at t / T = {fraction:g}")
    curves.set(title="each term", xlabel="Δ = |2p − 1|", ylabel="|gradient|")
    curves.legend(fontsize=8)
    return figure


if __name__ == "__main__":
    forms().savefig(IMAGES / "ual-forms.png", dpi=90)
    gradients().savefig(IMAGES / "ual-gradients.png", dpi=90)
