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
