import csv
import math
import re

import pytest

from tests import reference
from tests.conftest import real, wordle_flags
from wordelper_gui.state.review.views import review_view

FEW = "sea sun sup sob sum tin cup fog rig wry hip"


@pytest.fixture
def review(cli):
    def rows(*arguments):
        result = cli("review", *arguments, "--json")
        assert all(
            math.isfinite(v)
            for row in result.json["rows"]
            for v in row.values()
            if type(v) is float
        )
        return result.json["rows"]

    return rows


@pytest.mark.slow
def test_crane_against_salet_and_the_proven_positions(review):
    answers = real("wordle-answers.txt").read_text().split()
    with real("optimal-positions.tsv").open() as file:
        lines = [line for line in csv.DictReader(file, delimiter="\t") if line["guess"] == "crane"]
    for line in lines:
        answer = next(a for a in answers if reference.colour("crane", a) == line["colours"])
        first, second = review("crane", answer, "--answer", answer, *wordle_flags())
        assert (round(first["expected_guesses"], 4), first["skill"]) == (3.4255, 99)
        assert (first["best"], round(first["best_expected_guesses"], 4)) == ("salet", 3.4212)
        assert first["before"] == 2315
        assert first["after"] == second["before"] == int(line["candidates"])
        total = second["best_expected_guesses"] * second["before"]
        assert total == pytest.approx(int(line["normal_total"]))


def test_skill_and_luck_by_their_definitions(review, word_file):
    words = word_file("batch catch hatch latch")
    lists = ["--answers", words, "--guesses", word_file("blimp", "guesses.txt")]
    first, second, third = review("batch", "blimp", "latch", *lists)
    # blimp leaves 1 + 1 + 2, for 9 guesses in all; batch leaves 3, and then takes 10.
    assert (first["expected_guesses"], first["best_expected_guesses"]) == (2.5, 2.25)
    assert (first["skill"], first["luck"]) == (75, 38)
    assert (second["before"], second["after"], second["luck"]) == (3, 1, 83)
    assert (third["skill"], third["luck"], third["expected_guesses"]) == (100, 50, 1)


@pytest.mark.slow
def test_an_illegal_guess_is_flagged(review):
    rows = review("cecum", "candy", "cynic", "--answer", "cynic", "--hard", "--length", 5)
    assert [row["legal"] for row in rows] == [True, False, True]


@pytest.mark.slow
def test_an_answer_that_we_lack(review):
    rows = review("sea", "tin", "qzx", "--answer", "qzx", "--length", 3)
    assert [row["after"] > 0 for row in rows] == [True] * 3


def test_a_lost_game_as_text(cli):
    result = cli("review", "sea", "tin", "--answer", "cup", "--length", 3, "--tries", 2)
    assert "Lost after 2 guesses: skill" in result.out


@pytest.mark.parametrize(("words", "cause"), [("", "no guesses"), ("crane moist", "can follow")])
def test_what_is_not_a_game(cli, words, cause):
    result = cli("review", *words.split(), "--answer", "crane")
    assert (result.status, cause in result.err) == (2, True)


def test_on_many_boards_a_guess_that_suits_another_board_is_legal(computer, review, word_file):
    computer.documents["few.txt"] = FEW
    user = computer.open("few.txt", boards=2, length=3, mode="hard").enter(
        "sea200000", "tin000100", "sun200000", "fog"
    )
    rows = user.do("review_game", "Helper").finished(review_view).grades.rows
    assert ["breaks" in row.remarks[-1].text for row in rows] == [False, False, False, True]
    typed = review(
        "sea", "tin", "sup", "--boards", 2, "--length", 3, "--hard", "--answers", word_file(FEW)
    )
    assert [row["legal"] for row in typed] == [True] * 3


@pytest.mark.parametrize(
    ("rows", "graded", "cause"),
    [
        (["sea221"], 0, "Row 1: no word could give these colours"),
        (["sea000", "tin221"], 1, "Row 2: no word could give these colours"),
        (["sea000", "sun200"], 1, "No word fits"),
        (["sea200", "cup222"], 0, "SEA would have shown grey, grey, grey"),
    ],
)
def test_impossible_colours_get_no_grade_but_the_cause(computer, rows, graded, cause):
    computer.documents["few.txt"] = FEW
    user = computer.open("few.txt", length=3).enter(*rows).do("review_game", "Helper")
    grades = user.finished(review_view).grades
    assert (len(grades.rows), cause in " ".join(grades.problems)) == (graded, True)


def test_each_row_says_how_far_it_narrowed_the_answers(computer):
    computer.documents["few.txt"] = FEW
    user = computer.open("few.txt", length=3).enter("rig002", "fog222")
    rows = user.do("review_game", "Helper").finished(review_view).grades.rows
    assert [row.narrowed for row in rows] == [
        "From 11 likely answers to 1",
        "Only 1 likely answer was left",
    ]


def test_the_words_give_the_reason_for_each_grade(cli):
    rows = cli("review", "adieu", "story", "mover", "joker", "gofer", "--json").json["rows"]
    for row in rows:
        risk, cost = (
            row["best_win_chance"] - row["win_chance"],
            row["expected_guesses"] - row["best_expected_guesses"],
        )
        assert ("gave up" in row["reason"]) == (risk >= 0.0005)
        assert ("that cost" in row["reason"]) == (cost >= 0.005)
        assert "0.00" not in row["reason"]
    assert any(row["skill"] < 50 and "gave up" in row["reason"] for row in rows)


def test_a_lost_game_says_so_and_what_could_have_saved_it(cli):
    words = ["crane", "batch", "hatch", "latch", "match", "patch", "--answer", "watch"]
    out, result = cli("review", *words).out, cli("review", *words, "--json").json
    assert out.startswith("Lost after 6 guesses: skill")
    row, way_out = re.search(
        r"could still have been won from row (\d), by playing (?:in turn )?(.*)\.", out
    ).groups()
    saved = [*words[: int(row) - 1], *way_out.lower().split(", ")]
    assert (saved[-1], len(saved) <= 6) == ("watch", True)
    assert result["rows"][-1]["reason"].startswith("On the last try")
    assert ("takes 1.00" in out, result["lost"], result["won"]) == (False, True, False)


def test_it_shows_how_wordelper_would_have_played(cli, word_file):
    ours = cli("review", "crane", "moist", "--json").json["wordelper"]
    assert ours == {
        "guesses": cli("simulate", "--secrets", word_file("moist"), "--json").json["plays"][
            "moist"
        ],
        "won": True,
    }
    assert (
        f"Wordelper would have won in {len(ours['guesses'])} guesses"
        in cli("review", "crane", "moist").out
    )


def test_a_solved_helper_game_leads_straight_to_its_review(computer):
    user = computer.open().enter("slate11211", "least22222")
    user.do("show", "Review")
    assert user.finished(review_view).grades.heading.text.startswith("Won in 2 guesses")


@pytest.mark.parametrize("won", [True, False])
def test_the_answer_follows_the_guesses(computer, won):
    user = computer.open(puzzle="#1", tries=1)
    user.win() if won else user.enter("fuzzy")
    user.do("review_game", "Play").do("type_review_words", "slate").do("grade")
    assert user.session.review.reviewed.answers == ("slate",)
    user.do("type_review_answer", "least").do("type_review_words", "stale").do("grade")
    assert user.session.review.reviewed.answers == ("least",)


def test_a_game_with_a_slip_does_not_get_full_skill(cli, review):
    game = ("crane", "rhino", "round")
    assert [row["skill"] for row in review(*game)] == [99, 100, 100]
    assert "Won in 3 guesses: skill 99," in cli("review", *game).out
