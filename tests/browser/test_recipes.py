"""The manual's recipes, run in the real tools. Left out unless pytest is given --blogs."""

import re
import subprocess

import pytest

from hosting import CHECKOUT, serving
from playing import play_nim
from posts import embed_figure, read_down, snippet_in

MANUAL = (CHECKOUT / "site/docs/embedding.md").read_text("utf-8")


def recipe(tool):
    """The file that the snippet is saved as, if there is one, and what goes in the post."""
    section = MANUAL.split(f"### {tool}\n")[1].split("\n### ")[0]
    file = re.search(r"`(\S+\.html)`", section)
    return file and file[1], re.search(r"(`{3,})text\n(.*?)\n\1\n", section, re.DOTALL)[2]


def hugo(snippet):
    file, words = recipe("Hugo")
    files = {
        "hugo.toml": "",
        "layouts/index.html": "<!doctype html><link rel=icon href=data:,>{{ .Content }}",
        "content/_index.md": f"---\ntitle: A post\n---\n{words}\n",
        file: snippet,
    }
    return files, "hugo --destination out"


def jekyll(snippet):
    file, words = recipe("Jekyll")
    files = {"index.md": f"---\n---\n<link rel=icon href=data:,>\n\n{words}\n", file: snippet}
    return files, "jekyll build --destination out"


def quarto(snippet):
    _, words = recipe("Quarto")
    head = "title: A post\nembed-resources: true\nheader-includes: <link rel=icon href=data:,>"
    files = {"index.qmd": f"---\n{head}\n---\n{words.replace('<iframe …></iframe>', snippet)}\n"}
    return files, "quarto render index.qmd --output-dir out"


@pytest.mark.parametrize("tool", [hugo, jekyll, quarto])
def test_a_recipe_gives_a_post_that_plays(visit, tool, tmp_path):
    page = visit("#nim")
    files, command = tool(snippet_in(embed_figure(page), with_script=True))
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    subprocess.run(command.split(), cwd=tmp_path, check=True)
    with serving(tmp_path / "out") as origin:
        page.goto(origin)
        [framed] = read_down(page)
        play_nim(framed)
        framed.wait_for_function("innerHeight - document.body.offsetHeight < 2")
