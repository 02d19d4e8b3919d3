# For a public address: TLS on port 443, and limits for each client. TLS_FOLDER holds fullchain.pem
# and privkey.pem.
#   TLS_FOLDER=/srv/tls docker compose -f docker/compose.yaml -f docker/compose.public.yaml up --build
services:
  nginx:
    ports: !override ["443:8443"]
    volumes:
      - ./public:/etc/nginx/public:ro
      - ${TLS_FOLDER:?Set it to the folder with fullchain.pem and privkey.pem}:/etc/nginx/tls:ro
