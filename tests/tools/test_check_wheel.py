import sys

import pytest
from check_wheel import WheelError, check_size, content_faults, run

SOURCES = ["app/cli.py", "resources/icon.svg"]
WHOLE = ["funfair-1.0.0.dist-info/RECORD", "funfair/app/cli.py", "funfair/resources/icon.svg"]


def test_a_whole_wheel_has_no_faults():
    assert content_faults(WHOLE, SOURCES) == []


def test_missing_art_is_named():
    assert content_faults(WHOLE[:-1], SOURCES) == [
        "funfair/resources/icon.svg is missing from the wheel"
    ]


@pytest.mark.parametrize("stray", ["models/__init__.py", "funfair/app/deleted.py"])
def test_a_second_package_or_a_leftover_is_named(stray):
    assert content_faults([*WHOLE, stray], SOURCES) == [f"{stray} should not be in the wheel"]


@pytest.mark.skipif(sys.platform != "linux", reason="the limit is for Linux")
def test_an_install_past_the_limit_is_refused(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("check_wheel.MOST_INSTALLED_MEGABYTES", 1)
    packages = tmp_path / "lib" / "python3" / "site-packages"
    packages.mkdir(parents=True)
    (packages / "first").write_bytes(bytes(900_000))
    check_size(tmp_path)
    assert capsys.readouterr().out == "The install is 1 MB.\n"
    (packages / "second").write_bytes(bytes(200_000))
    with pytest.raises(WheelError, match="limit of 1 MB"):
        check_size(tmp_path)


def test_a_failing_command_is_reported_with_its_output(tmp_path):
    with pytest.raises(WheelError, match="exited with 1:\nNO LEVELS"):
        run([sys.executable, "-c", "raise SystemExit('no levels'.upper())"], tmp_path)


def test_commands_see_neither_the_checkout_nor_the_users_data(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "checkout")
    show = "import os; print(os.getenv('PYTHONPATH'), os.getenv('FUNFAIR_HOME'))"
    assert run([sys.executable, "-c", show], tmp_path).strip() == f"None {tmp_path / 'home'}"
