"""The cards of a choice's options, which may be dealt face down."""

CHOICE = """
choices:
  Oath:
    dice: 2D6
    options:
      Hold: {rolls: 2-9, text: Stand fast., scoring: {awards: [{name: Stood, points: 2, when: holder == us}]}}
      Flank: {rolls: 10-12, sides: {red: {deploy: {within: 6, of: west}}}}
"""


def test_options_have_one_face_each_and_backs_that_are_alike(club):
    club.add_to_alder(CHOICE)
    faces = club.pages()
    hold, back, flank, other_back = faces[-4:]
    assert back.text == "Oath TEST PACK" and back.picture().tobytes() == other_back.picture().tobytes()
    assert next(run.size for run in hold.runs if run.text == "Stand fast.") >= 16
    assert "ALDER: OATH, ROLL 10–12" in flank.text and "10" in [run.text for run in flank.runs]
    picture = flank.picture(2).convert("RGB")
    red = [
        y
        for y in range(picture.height)
        if any(r > 150 > 2 * g for r, g, _ in (picture.getpixel((x, y)) for x in range(picture.width // 4)))
    ]
    assert len(red) > 0.55 * picture.height, "the strip along the west edge is most of the face high"


def test_the_rulebook_gives_rolls_that_are_too_long_for_a_badge(club):
    club.add_to_alder(CHOICE)
    assert "Flank, roll 10–12" in club.pages("--rulebook")[-1].text
