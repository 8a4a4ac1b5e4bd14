# `docker compose up` serves this machine only. With `--profile public`, Caddy serves INKWATCH_DOMAIN over TLS.
services:
  inkwatch:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    init: true
    ports: ["127.0.0.1:8470:8470"]
    volumes: ["home:/data"]
    tmpfs: ["/tmp"]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
  proxy:
    profiles: [public]
    image: caddy:2
    restart: unless-stopped
    environment:
      INKWATCH_DOMAIN: ${INKWATCH_DOMAIN:-localhost}
      INKWATCH_UPSTREAM: inkwatch:8470
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
volumes:
  home:
  certificates:
