# Build from the top of the repository: docker build --file deploy/Dockerfile --tag inkwatch .
FROM python:3.11-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends g++
COPY . /source
# Without this, hnswlib is built for this processor alone.
ENV HNSWLIB_NO_NATIVE=1
RUN python -m venv /opt/inkwatch \
    && /opt/inkwatch/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[cluster]"

FROM python:3.11-slim
COPY --from=build /opt/inkwatch /opt/inkwatch
RUN useradd --uid 10001 --home-dir /data inkwatch && install --directory --owner inkwatch --mode 700 /data
USER 10001
COPY --chown=10001 --chmod=600 deploy/inkwatch.toml /data/inkwatch.toml
ENV PATH=/opt/inkwatch/bin:$PATH INKWATCH_HOME=/data HF_HOME=/data/model
VOLUME /data
EXPOSE 8470
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8470/health')"]
ENTRYPOINT ["inkwatch"]
CMD ["run"]
