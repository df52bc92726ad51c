"""The main things that players and organisers do, in Firefox and WebKit."""

import pytest


def play_a_turn(visitor, url):
    visitor.open(url)
    visitor.tap("Play")
    visitor.tap("Red", within="Who holds the mill?")
    visitor.tap("Next turn")


def shared_link(visitor):
    visitor.tap("Share result")
    return visitor.value_of("The result and its link").rpartition("\n")[2]


def test_a_game_is_scored_corrected_shared_and_opened(visitor, host):
    play_a_turn(visitor, host.url + "club/raid/")
    visitor.reload()
    visitor.tap("Blue", within="Who holds the mill?")
    visitor.tap("Undo")
    visitor.tap("Next turn")
    visitor.tap("Finish game")
    visitor.sees("Red: Victory")
    link = shared_link(visitor)
    visitor.open("about:blank")
    visitor.open(link)
    visitor.sees("This game is from a link", "Red: Victory", "Game over on turn 3")


def test_a_game_is_set_up_and_a_table_rolled(visitor, host):
    visitor.open(host.url + "club/setup/")
    for field, roll in (("Player 1", "7"), ("Player 2", "9"), ("Pick", "1")):
        visitor.type(f"Real dice for {field}", f"{roll}\ue007")
    visitor.tap("Roll for Red")
    visitor.tap("Roll for Blue")
    visitor.reload()
    visitor.sees("Player 2 wins the roll-off")
    visitor.tap("Open Raid")
    visitor.sees("Red's secondary", "Blue's secondary")
    visitor.type("Real dice for Weather", "5\ue007")
    visitor.sees("Weather: Hail")


def test_after_one_visit_the_search_and_the_calculator_work_offline(visitor, host):
    visitor.open(host.url)
    visitor.sees("Ready to use offline")
    host.stop()
    visitor.open(host.url + "club/siege/")
    visitor.sees("No connection")
    visitor.tap("Search")
    visitor.type("Search", "wheelbarow")
    visitor.tap("Carrying")
    visitor.sees("A unit carries one crate")
    play_a_turn(visitor, host.url + "club/raid/")
    visitor.sees("Red: Victory")


def test_a_choice_of_light_or_dark_is_kept(visitor, host):
    scheme = "() => document.body.dataset.mdColorScheme"
    visitor.open(host.url + "club/raid/")
    visitor.tap("Switch to dark")
    visitor.reload()
    visitor.wait_for("the dark scheme", lambda: visitor.driver.run(scheme) == "slate")


def test_a_scripts_error_is_noticed(visitor, host):
    visitor.open(host.url)
    visitor.driver.run("() => { document.head.appendChild(document.createElement('script')).append('throw 1') }")
    visitor.wait_for("the error", lambda: visitor.driver.run("() => sessionStorage.getItem('errors')"))
    visitor.driver.run("() => sessionStorage.removeItem('errors')")


def test_an_events_result_reaches_the_desk(visitor, host):
    visitor.open(host.url + "events/night/round-1/?table=2#play")
    visitor.type("Red: player's name", "Player 01")
    visitor.type("Blue: player's name", "Player 02")
    visitor.tap("End game")
    visitor.tap("Red conceded")
    link = shared_link(visitor)
    visitor.open(host.url + "events/night/")
    visitor.type("Result links", link)
    visitor.tap("Add results")
    visitor.sees("1 new")
    visitor.reload()
    visitor.sees("After 1 of 2 games", "1 change is in no saved file")
    is_apple = visitor.driver.run("() => navigator.vendor.startsWith('Apple')")
    assert ("Safari deletes these results" in visitor.text()) == is_apple


@pytest.mark.parametrize("visitor", ["firefox", "webkit", "chromium"], indirect=True)
def test_the_site_is_published_again_in_the_middle_of_a_game(visitor, host, second_build):
    visitor.open(host.url)
    visitor.sees("Ready to use offline")
    play_a_turn(visitor, host.url + "club/raid/")
    host.publish(second_build)
    visitor.open("about:blank")
    visitor.open(host.url + "club/raid/#play")
    visitor.sees("This site has been updated")
    visitor.tap("Reload")
    visitor.sees("The rules have changed since this game began", "Red 4")
    visitor.tap("Score it by the new rules")
    visitor.sees("Red 10")
    visitor.tap("Rules")
    visitor.sees("The mill is worth 5 points")


def test_a_page_that_is_older_than_the_worker_says_so_even_offline(visitor, host, second_build):
    visitor.open(host.url + "club/raid/")
    visitor.sees("Ready to use offline")
    host.publish(second_build)
    visitor.driver.run(
        """async () => {
          const changed = new Promise(done => (navigator.serviceWorker.oncontrollerchange = done));
          await (await navigator.serviceWorker.ready).update();
          await changed;
        }"""
    )
    host.stop()
    visitor.driver.run("() => dispatchEvent(new Event('online'))")
    visitor.sees("This site has been updated")
    visitor.tap("Reload")
    visitor.sees("The mill is worth 5 points")
