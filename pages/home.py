"""What Holdem Lab answers, and where."""

import streamlit as st

from ui import inputs, sharing, shell, state
from ui.catalog import GROUPS
from ui.charts.thumbnails import thumbnail
from ui.explanations.glossary import GLOSSARY

shell.ensure()
state.begin("home")

st.title("Holdem Lab", anchor=False)
st.container(key="answer").markdown(
    "The mathematics of Texas hold'em. Every number is exact or comes with its margin, every view "
    "is a link, and every chart is ready to post."
)
view = inputs.view({"topics": "Topics", "examples": "Worked examples", "glossary": "Glossary"})
state.write_address()

if view == "glossary":
    entries = [f"**{word}.** {meaning}" for word, meaning in GLOSSARY.items()]
    half = (len(entries) + 1) // 2
    for column, part in zip(st.columns(2), (entries[:half], entries[half:]), strict=True):
        column.markdown("\n\n".join(part))
    st.stop()

topics = st.container(key="topics")
for group, pages in GROUPS.items():
    with topics.container(border=True, gap="xxsmall", height="stretch"):
        st.subheader(group, anchor=False)
        if view == "topics":
            st.image(thumbnail(group).svg, width="stretch", alt=f"A picture for {group.lower()}")
            st.markdown(thumbnail(group).line)
        for page in pages:
            if view == "topics":
                st.page_link(page.script, label=page.title, icon=page.icon, help=page.summary)
                continue
            (first, defaults), *others = page.examples.items()
            sharing.carry(page.route, f"**{page.title}:** {first}", defaults)
            for label, values in others:
                sharing.carry(page.route, label, values, icon=":material/arrow_forward:")
