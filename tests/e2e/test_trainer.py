import pytest
from playwright.sync_api import expect

from benchmarks.server import serve, settle
from tests.e2e import labels
from tests.e2e.reading import answer, copied_link, download

pytestmark = pytest.mark.browser


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_link_copied_after_playing_sets_the_questions_afresh(visit):
    page = visit("trainer?questions=2", width=390)
    question = page.locator(".st-key-answer").inner_text()
    page.get_by_role("button", name="Shove", exact=True).dblclick()
    answer(page).to_contain_text("Wrong. Fold: a shove loses 0.08 bb")
    press(page, "Next question")
    answer(page).to_contain_text("Call or fold?")
    settle(page)
    page.get_by_role("button", name="Fold", exact=True).click()
    press(page, "See your score")
    answer(page).to_contain_text("of 2 right")
    settle(page)
    assert labels.on_page(page) == []
    assert "of 2 right" in download(page, "SVG").read_text()
    for address in (copied_link(page), page.url):
        answer(visit(address)).to_have_text(question)


def test_guesses_outlast_a_visit_to_the_full_spot(visit):
    page = visit("trainer?drill=equity&seed=5")
    page.get_by_role("slider").press("ArrowRight")
    settle(page)
    page.get_by_role("button", name="Guess", exact=True).click()
    answer(page).to_contain_text("Your 51% is")
    settle(page)
    page.get_by_role("link", name="Open the full spot").click()
    expect(page.get_by_role("heading", name="Equity calculator")).to_be_visible()
    settle(page)
    page.go_back()
    answer(page).to_contain_text("Your 51% is")
    press(page, "Next question")
    answer(page).to_contain_text("What is your equity?")
    settle(page)
    page.get_by_role("radio", name="1").first.click()
    answer(page).to_contain_text("Your 51% is")


def test_a_solved_spot_is_sent_with_its_answer_hidden_and_opens_after_a_restart(visit):
    page = visit("push_fold?stacks=Ann:10,Bob:10&node=BB:SB&hand=72o")
    page.get_by_role("link", name="Send as a question").click()
    answer(page).to_contain_text("SB is all-in. You hold 72o as BB")
    settle(page)
    link = copied_link(page)
    assert "Ann" not in link
    with serve() as restarted:
        friend = visit(f"{restarted.url}/trainer?{link.partition('?')[2]}")
        expect(friend.locator(".heatmap-label")).to_have_count(0)
        friend.get_by_role("button", name="Call", exact=True).click()
        answer(friend).to_contain_text("Wrong. Fold: a call loses")


def test_guesses_survive_a_reload_and_a_restart_in_this_browser_alone(visit):
    with serve() as first:
        page = visit(f"{first.url}/trainer?drill=outs")
        page.get_by_role("button", name="Fold", exact=True).click()
        press(page, "Next question")
        answer(page).to_contain_text("Call or fold?")
        settle(page)
        page.get_by_role("button", name="Call", exact=True).click()
        answer(page).to_contain_text("clean out")
        settle(page)
        verdict = page.locator(".st-key-answer").inner_text()
        page.reload()
        answer(page).to_have_text(verdict)
        answer(visit(copied_link(page))).to_contain_text("Call or fold?")
    with serve(port=first.port):  # The page reconnects by itself.
        page.get_by_role("radio", name="1").first.click()
        answer(page).not_to_have_text(verdict)
        answer(page).to_contain_text("clean out")
        press(page, "Start again")
        answer(page).to_contain_text("Call or fold?")
        settle(page)
        assert (
            page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('holdem'))") == []
        )


def test_homework_goes_from_two_tabs_of_a_coach_to_a_student_and_back(visit):
    coach = visit("push_fold?node=BB:SB&hand=72o")
    other = coach.context.new_page()
    other.goto(coach.url.partition("push_fold")[0] + "preflop?hand=AA")
    settle(other)
    press(coach, "Add to homework")
    expect(other.get_by_role("link", name="Your homework: 1 question")).to_be_visible()
    settle(other)
    press(other, "Add AA to homework")
    coach.get_by_role("link", name="Your homework: 2 questions").click()
    answer(coach).to_contain_text("2 questions")
    settle(coach)
    coach.get_by_role("button", name="Down").first.click()
    expect(coach.get_by_text("1. Preflop: AA")).to_be_visible()
    settle(coach)
    coach.reload()
    answer(coach).to_contain_text("2 questions")
    settle(coach)
    expect(coach.get_by_role("button", name="Copy link")).to_be_hidden()
    coach.get_by_label("Note on question 1").fill("**Never** fold <b>aces</b>")
    student = visit(copied_link(coach, "Copy the homework's link"), width=390)

    student.get_by_role("button", name="Fold", exact=True).click()
    expect(student.get_by_text("**Never** fold <b>aces</b>")).to_be_visible()
    settle(student)
    assert labels.on_page(student) == []
    press(student, "Next question")
    answer(student).to_contain_text("72o")
    settle(student)
    student.get_by_role("button", name="Fold", exact=True).click()
    press(student, "See your score")
    student.get_by_label("Your name").fill("Ann")
    press(student, "Get your code")
    expect(student.get_by_role("button", name="Copy your code")).to_be_visible()
    settle(student)
    student.reload()
    code = copied_link(student, "Copy your code")

    coach.get_by_role("link", name="Mark the results").click()
    coach.get_by_label("The group's chat").fill(f"[9:01] Ann: done! {code}")
    press(coach, "Mark the codes")
    answer(coach).to_contain_text("1 student got 1 of 2 right. The hardest was question 1")
    settle(coach)
    coach.reload()
    answer(coach).to_contain_text("1 student got 1 of 2 right")
    assert "Ann" not in coach.url + student.url
