# Three replicas behind nginx:  docker compose -f docker/compose.yaml up --build
# Each is a service of its own, so that they can be restarted in turn.
name: puzzled

x-replica: &replica
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 640m
  stop_grace_period: 15s

services:
  # nginx looks each name up once, so the addresses must outlive a replaced container.
  puzzled-1:
    <<: *replica
    networks: { default: { ipv4_address: 172.29.51.11 } }
  puzzled-2:
    <<: *replica
    networks: { default: { ipv4_address: 172.29.51.12 } }
  puzzled-3:
    <<: *replica
    networks: { default: { ipv4_address: 172.29.51.13 } }

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    mem_limit: 256m
    depends_on:
      puzzled-1: { condition: service_healthy }
      puzzled-2: { condition: service_healthy }
      puzzled-3: { condition: service_healthy }

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.51.0/24, ip_range: 172.29.51.128/25 }
