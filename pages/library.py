"""Named ranges and payouts, kept in the browser."""

from ui.app import frame
from ui.topics.library import PAGE, form, views

page = frame.start(PAGE)

with page.inputs:
    views.storage_notices()
    sent = form.sent_folder()
    match page.view:
        case "ranges" | "edit":
            opened = form.one_range(sent, is_editing=page.view == "edit")
        case "compare":
            first, second = form.two_ranges(sent)
        case "payouts":
            prizes, title = form.payouts()
    form.undo_button()
page.inputs_done()

match page.view:
    case "ranges":
        views.browse(page, opened)
    case "edit":
        views.edit(page, opened)
    case "compare":
        views.compare(page, first, second)
    case "payouts" if prizes:
        views.payouts(page, prizes, title)
    case "files":
        views.exchange(page)
