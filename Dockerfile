FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN node scripts/ready.js && npm prune --omit=dev --ignore-scripts --no-audit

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
HEALTHCHECK --interval=10s CMD ["node", "-e", "const { HOST, PORT } = process.env; http.get({ host: HOST || '127.0.0.1', port: PORT || 3000, path: '/readyz' }, ({ statusCode }) => process.exit(statusCode === 200 ? 0 : 1))"]
ENTRYPOINT ["node", "dist/turnhall.js"]
CMD ["serve"]
