"""What tournaments, cash games or a strategy do to a bankroll."""

from ui.app import frame
from ui.topics.bankroll import PAGE, deals, form, swings, units

page = frame.start(PAGE)
units.keep_apart(page.view)

if page.view == "deals":
    deals.present(page)
else:
    with page.inputs:
        question = form.cash() if page.view == "cash" else form.tournaments(page.above)
    page.inputs_done()
    if question:
        swings.present(page, question)
