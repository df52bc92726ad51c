from tests.projects import missiondeck


def odds(table):
    lines = missiondeck("roll", table, "--odds").stdout.splitlines()
    return {result: chance for chance, _, result in (line.split(maxsplit=2) for line in lines)}


def test_odds_follow_a_chain_and_add_up_repeated_rows():
    scenarios = odds("league/scenario")
    assert (len(scenarios), scenarios["Standup Fight"], scenarios["Domination"]) == (11, "1/6", "1/12")


def test_odds_follow_our_ruling_to_reroll():
    assert odds("dfa-mercs/intercept/hot-marker") == {f"Marker {n}": "1/4" for n in (1, 2, 3, 4)}


def test_a_seed_repeats_a_roll():
    rolls = [missiondeck("roll", "league/Scenario", "--seed", seed).stdout for seed in (3, 3, 5)]
    assert rolls[0] == rolls[1] != rolls[2]
    assert len(rolls[0].splitlines()) == 2


def test_a_table_that_does_not_exist_is_a_wrong_call():
    done = missiondeck("roll", "league/senario", own_process=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert 'Did you mean "scenario"' in done.stderr
