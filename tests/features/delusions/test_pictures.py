"""Pictures: what is taken, what is kept of it, and who may see it."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from app.web.files.images import LARGEST_UPLOAD, LONGEST_SIDE, re_encode
from tests.support.api import Keeper
from tests.support.game import refused


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(re_encode(data).data))


def upload(seat, data):
    return seat.api.post(f"{seat.path}/pictures", content=data)


RED = saved(Image.new("RGB", (40, 30), "red"), "PNG")


def test_a_phone_photo_comes_out_upright_smaller_and_without_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Marker-artist"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo = saved(Image.new("RGB", (4000, 3000), "red"), "JPEG", exif=exif, icc_profile=profile, comment="Marker-note")
    encoded = re_encode(photo)
    assert (encoded.width, encoded.height) == (LONGEST_SIDE * 3 // 4, LONGEST_SIDE)
    assert b"Marker" in photo
    assert b"Marker" not in encoded.data
    assert not {"exif", "icc_profile", "xmp"} & set(Image.open(BytesIO(encoded.data)).info)


def test_a_png_loses_its_text_and_keeps_its_transparency():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "Marker-note")
    data = saved(Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", pnginfo=notes)
    assert b"Marker" not in re_encode(data).data
    assert opened(data).getpixel((4, 4))[3] == 0


@pytest.mark.parametrize(
    ("mode", "grey", "kind"),
    [
        ("L", 128, "JPEG"),
        ("I;16", 128 * 256, "PNG"),
        ("CMYK", (127, 127, 127, 0), "JPEG"),
        ("RGB", (128, 128, 128), "GIF"),
        ("RGB", (128, 128, 128), "WEBP"),
        ("RGB", (128, 128, 128), "AVIF"),
        ("RGB", (128, 128, 128), "BMP"),
    ],
)
def test_a_grey_stays_grey_however_it_was_saved(mode, grey, kind):
    pixel = opened(saved(Image.new(mode, (16, 16), grey), kind)).getpixel((8, 8))
    assert pixel[:3] == pytest.approx((128, 128, 128), abs=4)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"Dear Sir,",
        b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        saved(Image.effect_noise((99, 99), 9), "PNG")[:900],
    ],
    ids=["empty", "text", "svg", "cut short"],
)
def test_what_is_no_picture_is_refused(data):
    with refused("not_a_picture"):
        re_encode(data)


def test_a_small_file_of_too_many_pixels_is_refused():
    with refused("too_large"):
        re_encode(saved(Image.new("1", (9000, 9000)), "PNG"))


def test_an_upload_past_the_limit_is_told_the_limit(server):
    answer = upload(Keeper(server), bytes(LARGEST_UPLOAD + 1))
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")
    assert "50 MB" in answer.json()["detail"]


def test_only_the_keeper_uploads(server):
    assert upload(Keeper(server).player(), RED).status_code == 403


def test_a_picture_is_served_only_to_seats_that_hold_it_now(server):
    keeper, stranger = Keeper(server), Keeper(server)
    ada, ben = keeper.player("Ada"), keeper.player("Ben")
    true, false = (upload(keeper, RED).json()["id"] for _each in range(2))
    letter, variant = (
        keeper.do("write_handout", title="Map", style="picture", picture=id)["id"] for id in (true, false)
    )

    def served(picture):
        seats = {"keeper": keeper, "ada": ada, "ben": ben, "invitation": keeper.invitation(), "stranger": stranger}
        by_api = {name for name, s in seats.items() if s.api.get(f"{keeper.path}/pictures/{picture}").is_success}
        assert by_api == {name for name, seat in seats.items() if seat.browser().get(f"pictures/{picture}").is_success}
        return by_api

    assert served(true) == served(false) == {"keeper"}
    who = {"investigator": ada.investigator, "force": True}
    lie = keeper.do("plant_delusion", kind="handout", handout=variant, instead_of=letter, **who)["id"]
    keeper.do("show_handout", handout=letter)
    assert (served(true), served(false)) == ({"keeper", "ben"}, {"keeper", "ada"})
    keeper.do("lift_delusion", delusion=lie)
    assert (served(true), served(false)) == ({"keeper", "ada", "ben"}, {"keeper"})
    assert Image.open(BytesIO(ada.api.get(f"{ada.path}/pictures/{true}").content)).size == (40, 30)
