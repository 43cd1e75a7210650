import ast
import doctest
import re
import shutil
from pathlib import Path

import gridtune

ROOT = Path(__file__).parents[2]


def test_the_examples_of_the_manual_run_as_shown(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "python.md").read_text()
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried) == (0, page.count(">>> "))


def test_the_example_of_the_package_runs_as_shown():
    assert doctest.testmod(gridtune) == (0, 4)


def test_all_that_is_public_has_a_docstring():
    public = [getattr(gridtune, name) for name in gridtune.__all__]
    assert [each for each in public if callable(each) and not each.__doc__] == []


def test_the_stub_names_what_the_module_has():
    def declared(body):
        names = (
            each.target.id if isinstance(each, ast.AnnAssign) else getattr(each, "name", "_")
            for each in body
        )
        return {name for name in names if not name.startswith("_")}

    def found(thing):
        return {name for name in vars(thing) if not name.startswith("_")}

    stub = ast.parse((ROOT / "python" / "gridtune" / "_core.pyi").read_text())
    assert declared(stub.body) == found(gridtune._core)
    for each in stub.body:
        if isinstance(each, ast.ClassDef):
            assert declared(each.body) == found(getattr(gridtune._core, each.name))
