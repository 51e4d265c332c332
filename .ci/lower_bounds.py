"""Print every dependency of pyproject.toml, the users' extras included, at its lower bound."""

import tomllib
from pathlib import Path

# torchvision is built for one torch, and a second torch would be gigabytes.
KEPT = ("torch", "torchvision")

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
extras = [group for name, group in project["optional-dependencies"].items() if name != "dev"]
for requirement in (x for group in (project["dependencies"], *extras) for x in group):
    name, bound = requirement.split(">=")
    if name not in KEPT:
        print(f"{name}=={bound}")
