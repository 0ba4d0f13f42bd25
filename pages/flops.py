"""Two ranges on every flop."""

from core.equity import by_flop
from ui.app import frame
from ui.topics.flops import PAGE, form, words
from ui.topics.flops.survey import Survey
from ui.topics.flops.views import Views
from ui.widgets import inputs

page = frame.start(PAGE)

with page.inputs:
    given = form.read(page.view)
page.inputs_done()

with inputs.blame("ip"), page.watch(label="Dealing every board…") as watch:
    flops = by_flop(given.question.ranges, progress=watch)
survey = Survey(given.question, flops)
if filtered := [feature for feature, keys in given.question.filters.items() if keys]:
    with inputs.blame(filtered[-1]):
        survey.mean()  # It refuses filters that leave no flop.
with inputs.blame("board"):
    views = Views(page, given, survey, flops.index(given.board) if given.board else None)

match page.view:
    case "textures":
        views.textures()
    case "flops":
        views.single_flops()
    case "hits":
        views.hits()

with page.explanation():
    words.explain(survey)
