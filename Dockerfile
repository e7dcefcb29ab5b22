FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --include=dev && npm pack --pack-destination /tmp

FROM node:20-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends chromium-headless-shell fonts-liberation \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /tmp/phishdown-*.tgz /tmp/
WORKDIR /opt/phishdown
RUN npm install --omit=optional /tmp/phishdown-*.tgz && npm cache clean --force
ENV PATH=/opt/phishdown/node_modules/.bin:$PATH HOST=0.0.0.0
USER node
WORKDIR /home/node
EXPOSE 3000
ENTRYPOINT ["phishdown"]
