# Two nodes on PostgreSQL and Redis behind nginx, on http://localhost:3000:
#   POSTGRES_PASSWORD=letters-and-digits docker compose up --build
x-node: &node
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://turnhall:${POSTGRES_PASSWORD:?choose a password}@postgres/turnhall
    REDIS_URL: redis://redis
    TRUST_PROXY: "1"
    PUBLIC_URL: ${PUBLIC_URL:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  node1: *node
  node2: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: turnhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: [games:/var/lib/postgresql/data]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, turnhall], interval: 2s, retries: 30 }

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck: { test: [CMD, redis-cli, ping], interval: 2s, retries: 30 }

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["3000:80"]
    volumes: [./scripts/cluster/nginx.conf:/etc/nginx/conf.d/default.conf:ro]
    depends_on: [node1, node2]

volumes:
  games:
