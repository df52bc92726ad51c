"""The main things that players and organisers do, in Firefox and WebKit."""


def test_a_game_is_scored(visitor, host):
    visitor.open(host.url + "club/raid/")
    visitor.tap("Play")
    visitor.tap("Red", within="Who holds the mill?")
    visitor.tap("Next turn")
    visitor.reload()
    visitor.tap("Next turn")
    visitor.tap("Finish game")
    visitor.sees("Red: Victory")
