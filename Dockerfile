# The full image has the compiler that SQLite's module needs where it has no ready-made binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --no-audit && npm prune --omit=dev --ignore-scripts --no-audit

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node /data
USER node
ENV NODE_ENV=production DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/turnhall.js"]
CMD ["serve"]
