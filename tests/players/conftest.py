import pytest
from PIL import Image
from players import chromium


@pytest.fixture(scope="session")
def page(qapp):
    with chromium() as page:
        yield page


@pytest.fixture
def folder(tmp_path):
    picture = Image.new("RGB", (80, 60), "navy")
    picture.paste("orange", (0, 0, 40, 30))
    picture.save(tmp_path / "a.png")
    picture.resize((4, 2), Image.Resampling.NEAREST).save(tmp_path / "pixels.png")
    turned = Image.Exif()
    turned[0x0112] = 6
    picture.save(tmp_path / "a.jpg", exif=turned)
    return tmp_path
