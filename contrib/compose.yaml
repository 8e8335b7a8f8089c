# Two replicas of `purser serve` on one PostgreSQL database, with a read-only home. docs/running.md has the steps.
#
#   PURSER_HOME        the home, as an absolute path
#   PURSER_SECRETS     a folder with the four files under `secrets`, as an absolute path
#   PURSER_USER        the uid:gid that owns both
#   PURSER_PUBLIC_URL  where people reach your TLS proxy
name: purser

x-purser: &purser
  build: ..
  user: ${PURSER_USER:?set it to the uid:gid that owns the home}
  environment:
    PURSER_DATABASE: postgres://purser@postgres:5432/purser?sslmode=disable
    PURSER_DATABASE_PASSWORD_FILE: /run/secrets/database_password
    PURSER_PASSPHRASE_FILE: /run/secrets/passphrase
    PURSER_ADMIN_TOKEN_FILE: /run/secrets/admin_token
    PURSER_RPC_FILE: /run/secrets/rpc
  secrets: [database_password, passphrase, admin_token, rpc]
  depends_on:
    postgres: {condition: service_healthy}
  networks: [default, database]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # A core dump would hold the unlocked keys.
  ulimits: {core: 0}

x-replica: &replica
  <<: *purser
  command: [serve, --json, --listen, ":8402", --behind-proxy, --public-url, "${PURSER_PUBLIC_URL:?set it to the URL of your TLS proxy}"]
  volumes: ["${PURSER_HOME:?set it to the absolute path of the home}:/var/lib/purser:ro"]
  # /readyz would cost RPC calls, and a restart mends nothing that it reports.
  healthcheck:
    test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:8402/healthz"]
    interval: 10s
    start_period: 30s
  restart: unless-stopped
  stop_grace_period: 30s

services:
  # The replicas speak plain HTTP, so they are published on loopback alone, for a TLS proxy on this host.
  replica-1:
    <<: *replica
    ports: ["127.0.0.1:8402:8402"]
  replica-2:
    <<: *replica
    ports: ["127.0.0.1:8403:8402"]

  # For commands, as in `docker compose run --rm cli status`. Only this one may write to the home.
  cli:
    <<: *purser
    profiles: [cli]
    volumes: ["${PURSER_HOME:?set it to the absolute path of the home}:/var/lib/purser"]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: purser
      POSTGRES_DB: purser
      POSTGRES_PASSWORD_FILE: /run/secrets/database_password
    secrets: [database_password]
    volumes: ["books:/var/lib/postgresql/data"]
    networks: [database]
    # While it is first set up, the server answers on its socket and not yet over TCP.
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, purser]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

secrets:
  database_password: {file: "${PURSER_SECRETS:?set it to the absolute path of the secrets}/database_password"}
  passphrase: {file: "${PURSER_SECRETS}/passphrase"}
  admin_token: {file: "${PURSER_SECRETS}/admin_token"}
  rpc: {file: "${PURSER_SECRETS}/rpc"}

networks:
  default:
  database: {internal: true}

volumes:
  books:
