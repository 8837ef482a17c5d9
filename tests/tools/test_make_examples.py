import make_examples
import pytest


@pytest.mark.parametrize("name", make_examples.EXAMPLES)
def test_the_committed_example_is_what_the_script_writes(name, tmp_path):
    make_examples.write_examples(tmp_path)

    written = (tmp_path / name).read_text(encoding="utf-8").splitlines()
    committed = (make_examples.FOLDER / name).read_text(encoding="utf-8").splitlines()
    assert written == committed, "run: python tools/make_examples.py"
