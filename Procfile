web: export BLACKJACK_DATABASE_URL="${BLACKJACK_DATABASE_URL:-$DATABASE_URL}"; exec blackjack web --public --host :: ${BLACKJACK_DATABASE_URL:+--workers=${WEB_CONCURRENCY:-1}}
