FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN pip install --no-cache-dir uv==0.13.15 \
    && uv build --wheel --build-constraints requirements.txt --out-dir /wheel \
    && python -m venv /opt/hukum \
    && uv pip install --python /opt/hukum --compile-bytecode --constraints requirements.txt /wheel/*.whl

FROM python:3.11-slim
COPY --from=build /opt/hukum /opt/hukum
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV PATH=/opt/hukum/bin:$PATH HUKUM_HOST=0.0.0.0 HUKUM_PORT=8452 HUKUM_DATA=/data
VOLUME /data
EXPOSE 8452
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.environ['HUKUM_PORT']}/health\")"]
CMD ["hukum", "serve"]
