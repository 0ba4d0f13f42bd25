"""A browser tab on a real server, without the browser: it keeps a page and its widgets' values."""

from contextlib import contextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.visitors import visitor


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.route = self.query = ""
        self.deltas, self.values = {}, {}
        self.is_behind = False
        self.locale = None  # A real browser has one.

    @contextmanager
    def behind(self):
        """Have the server answer what is done here, and the answers not reach the page."""
        self.is_behind = True
        yield
        self.is_behind = False

    def open(self, link):
        self.route, _, self.query = link.partition("?")
        self.rerun()

    def change(self, widget, **value):
        """Give a widget a value, or press it, by a field of `WidgetState`."""
        state = WidgetState(id=widget.id, **value)
        if "trigger_value" in value:
            self.rerun(state)
        else:
            self.values[widget.id] = state
            self.rerun()

    def ask(self, *presses):
        request = BackMsg()
        rerun = request.rerun_script
        rerun.page_name, rerun.query_string = self.route, self.query
        rerun.widget_states.widgets.extend([*self.values.values(), *presses])
        if self.locale:
            rerun.context_info.locale = self.locale
        self.socket.send(request)

    def rerun(self, *presses):
        self.ask(*presses)
        self._take_run()

    def wait_until(self, is_done):
        """Take the server's runs until one leaves the page so."""
        while not is_done():
            self._take_run()

    def _take_run(self):
        for message in self.socket.run():
            if self.is_behind:
                continue
            if message.HasField("new_session"):
                self.deltas = {}
            elif message.HasField("page_info_changed"):
                self.query = message.page_info_changed.query_string
            elif message.HasField("delta"):
                self._place(tuple(message.metadata.delta_path), message.delta)
        shown = {getattr(part, "id", "") for _, part in self.parts()}
        self.values = {key: value for key, value in self.values.items() if key in shown}

    def parts(self, *kinds):
        """Return the page's elements and blocks, each with its kind, from the top down."""
        found = [part_of(self.deltas[path]) for path in sorted(self.deltas)]
        return [(kind, part) for kind, part in found if not kinds or kind in kinds]

    def find(self, kind, label=None):
        return next(part for _, part in self.parts(kind) if label is None or part.label == label)

    def text(self):
        return "\n".join(part.body for _, part in self.parts("markdown", "alert"))

    def _place(self, path, delta):
        # A block that replaces one of its kind inherits the children.
        if path in self.deltas and not _are_alike_blocks(self.deltas[path], delta):
            self.deltas = {at: one for at, one in self.deltas.items() if at[: len(path)] != path}
        # A browser gives up on a page that leaves a gap.
        assert len(path) == 2 or path[:-1] in self.deltas
        assert path[-1] == 0 or (*path[:-1], path[-1] - 1) in self.deltas
        self.deltas[path] = delta
        kind, part = part_of(delta)
        if kind in VALUES and part.id not in self.values:
            self.values[part.id] = WidgetState(id=part.id, **VALUES[kind](part))


def part_of(delta):
    holder = delta.add_block if delta.HasField("add_block") else delta.new_element
    kind = holder.WhichOneof("type")
    return kind, getattr(holder, kind)


def _are_alike_blocks(old, new):
    are_blocks = old.HasField("add_block") and new.HasField("add_block")
    return are_blocks and part_of(old)[0] == part_of(new)[0]


def _text(field):
    return {"string_value": field.default}


def _menu(menu):
    return {"string_value": menu.options[menu.default]} if menu.HasField("default") else {}


def _chosen(group):
    return {"string_array_value": {"data": [group.options[at].content for at in group.default]}}


# What a browser holds for a widget that is new.
VALUES = {
    "text_input": _text,
    "text_area": _text,
    "selectbox": _menu,
    "button_group": _chosen,
    "slider": lambda bar: {"double_array_value": {"data": bar.default}},
}


@contextmanager
def open_tab(server):
    with visitor(server) as socket:
        yield Tab(socket)
