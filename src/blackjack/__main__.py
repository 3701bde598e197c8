from blackjack.cli import main

main()
