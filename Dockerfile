# The relay server. See "The server in a container" in docs/bundles.md.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN scripts/run bundle /bundle --no-agents

FROM node:24-slim
COPY --from=build /bundle /opt/seatrial
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 7411
ENTRYPOINT ["/opt/seatrial/bin/dock"]
CMD ["server", "run", "/data/server/server.json"]
