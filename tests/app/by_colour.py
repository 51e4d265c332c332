"""The `zoomnext` command, with prompt stages that go by colour in place of the network."""

from coloured_animals import colour_stages
from zoomnext.backends import prompt_stages
from zoomnext.cli.main import main

if __name__ == "__main__":
    prompt_stages.open_prompt_stages = lambda _: colour_stages()
    main()
