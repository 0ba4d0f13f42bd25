"""The least that a page can be: one 13×13 heatmap, drawn from constants."""

import plotly.graph_objects as go
import streamlit as st

VALUES = [[(13 * row + column) / 2 for column in range(13)] for row in range(13)]

st.title("Baseline")
st.plotly_chart(go.Figure(go.Heatmap(z=VALUES, texttemplate="%{z}")))
