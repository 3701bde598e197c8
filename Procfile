web: blackjack web --public --host 0.0.0.0
