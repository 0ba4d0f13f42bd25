FROM python:3.13-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt \
    && useradd --create-home --uid 10001 holdem
COPY . .
RUN python -m compileall -q .

# The code belongs to root, so the server cannot change it.
USER 10001
ENV NUMBA_CACHE_DIR=/home/holdem/kernels \
    STREAMLIT_SERVER_ADDRESS=0.0.0.0 \
    STREAMLIT_SERVER_PORT=8501 \
    STREAMLIT_SERVER_HEADLESS=true
# For its welcome message, Streamlit would ask an outside service for the public address.
ENV STREAMLIT_LOGGER_HIDE_WELCOME_MESSAGE=true
RUN python -m core.runtime.warmup
# Numba only reads a cache that it can also write to, even in a read-only container.
VOLUME /home/holdem

EXPOSE 8501
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s CMD ["python", "-m", "cli.health"]
ENTRYPOINT ["python", "launch.py", "serve"]
