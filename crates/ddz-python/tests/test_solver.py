import pickle
from pathlib import Path

import numpy as np
import pytest

import ddz

ROOT = Path(__file__).parents[3]


def test_plans_start_with_the_best(solver):
    plans = list(solver.plans("3555K"))
    assert [[str(play) for play in plan] for plan in plans] == [["555+3", "K"], ["555+K", "3"]]
    assert plans[0] == solver.plan("3555K")


def test_moves_and_their_arrays_agree(solver, deal):
    for counts in deal(50):
        for against, wild in [(None, None), ("4445", None), ("55", "9")]:
            moves = solver.moves(counts, against, wild=wild)
            rows, left = solver.moves_array(counts, against, wild=wild)
            features, _ = solver.moves_array(counts, against, wild=wild, features=True)
            assert [m.hand for m in moves] == [*map(ddz.Hand, rows)] == [*map(ddz.Hand, features)]
            assert [m.plays_left for m in moves] == left.tolist()
            assert np.array_equal(solver.min_plays(counts - rows, wild=wild), left)
    assert solver.moves_array("")[0].shape == (0, 15)


def test_against_takes_cards_a_play_or_a_reading(solver):
    hand, table = "777888999TJQ", "333444555666"
    assert [m.kind for m in solver.moves(hand, table)] == ["pass"]
    named = solver.moves(hand, table, reading="trio_solo_chain")
    assert named == solver.moves(hand, solver.readings(table)[1])
    assert named[0].cards == hand and named[0].beats(solver.readings(table)[1])
    assert solver.moves(hand, "") == solver.moves(hand)
    with pytest.raises(ValueError, match="not a play"):
        solver.moves(hand, "34")


def test_the_buttons(solver):
    hand = "3457999JQQQKA2"
    assert [move.body for move in solver.suggestions(hand, "6663")] == ["999", "QQQ"]
    assert solver.largest_within(hand, "7999J").kind == "trio_solo"
    assert solver.best_containing(hand, "QQ", "6663").body == "QQQ"
    assert solver.best_containing(hand, "34", "6663") is None
    with pytest.raises(ddz.Error) as raised:
        solver.largest_within(hand, "3Z")
    assert raised.value.argument == "cards"


def test_the_pass_beats_nothing_and_any_play_may_follow_it(solver):
    play, skip = solver.moves("4", "3")
    assert (play.beats(skip), skip.beats(play), skip.beats(skip)) == (True, False, False)


def test_a_wild_card_shows_what_it_stands_for(solver):
    [play] = solver.plan("34579", wild="9")
    assert (play.cards, play.stands_for) == ("34579", "34567")


def test_a_pickle_outlives_its_file(tmp_path):
    rules, table = tmp_path / "house.toml", tmp_path / "noip.ddzt"
    rules.write_text("base = 'noip'\nchains.pair.shortest = 2")
    table.write_bytes((ROOT / "crates/ddz/tables/noip.ddzt").read_bytes())
    saved = pickle.dumps([ddz.Solver(rules), ddz.Solver(str(table))])
    rules.unlink()
    table.unlink()
    assert [(s.name, s.min_plays("3344")) for s in pickle.loads(saved)] == [
        ("house", 1),
        ("noip", 2),
    ]


def test_results_can_be_pickled(solver):
    results = [ddz.Hand("33"), *solver.plan("3456889", wild="8")]
    results += solver.moves("555668", "333", wild="8")
    restored = pickle.loads(pickle.dumps(results))
    assert restored == results and repr(restored) == repr(results)


def test_bad_rules():
    with pytest.raises(ValueError, match='did you mean "douzero"'):
        ddz.Solver("douzerro")
    with pytest.raises(FileNotFoundError, match="missing.toml"):
        ddz.Solver("missing.toml")
    with pytest.raises(ValueError, match="truncated"):
        ddz.Solver.from_table(b"DDZTABLE\x01\0\0\0")


@pytest.mark.parametrize(
    "nothing", [None, "", " ", [], (), "pass", "不出", np.zeros(15), ddz.Hand("")]
)
def test_a_free_lead(solver, nothing):
    leads = solver.moves("3345")
    assert solver.moves("3345", nothing) == solver.moves("3345", nothing, reading="pair") == leads
    assert set(solver.moves_batch(["4", "3345"], nothing)[1]) == set(leads)


def test_a_play_has_the_fields_of_every_interface(solver):
    names = "kind cards stands_for body kickers layout wilds rank length soft english chinese"

    def fields(play):
        return [getattr(play, name) for name in names.split()]

    trio = ["trio_solo", "39KK", "3KKK", "KKK", "3", "KK93", "9", "K", 1, False]
    assert fields(solver.readings("3KK9", wild="9")[0]) == [*trio, "trio with solo", "三带一"]
    assert fields(solver.readings("9KKK", wild="9")[0])[-3:] == [True, "soft bomb", "软炸弹"]
    assert fields(solver.moves("3", "4")[0]) == ["pass", *[""] * 6, None, 0, False, "pass", "不出"]


def test_a_pickled_play_is_small_and_keeps_its_reading():
    solver = ddz.Solver(ddz.Rules("douzero", {"plays.long_bomb": True}))
    moves = solver.moves("33355578", wild="7,8") + solver.readings("333444555666")
    assert "long_bomb" in {move.kind for move in moves}
    for move in moves:
        saved = pickle.dumps(move)
        assert len(saved) < 400 and repr(pickle.loads(saved)) == repr(move)
        assert pickle.loads(saved) == move


def test_a_pickle_of_version_0_1_opens(solver):
    saved = (
        b"cddz._ddz\n_restore_play\n(cddz\nSolver\n(Vdouzero\ntRV34579\nV9\nVsolo_chain:3\nI0\ntR."
    )
    assert repr(pickle.loads(saved)) == repr(solver.moves("34579", wild="9")[0])


def test_rules_are_values():
    house = ddz.Rules("rlcard", {"chains.pair.shortest": np.int8(2), "plays.trio_pair": False})
    changed = house.settings.items() - ddz.Rules("rlcard").settings.items()
    assert changed == {("chains.pair.shortest", 2), ("plays.trio_pair", False)}
    assert (house.name, ddz.Rules(house, name="ours").name) == ("custom", "ours")
    copies = [ddz.Rules.from_toml(house.to_toml()), pickle.loads(pickle.dumps(house))]
    assert {*copies, ddz.Solver(house).rules, ddz.Rules(house, house.settings)} == {house}
    assert ddz.Solver(house).min_plays(["3344", "33344"]).tolist() == [1, 2]
    bare = ddz.Rules(settings={"plays.solo": True, "plays.bomb": True})
    assert ddz.Solver(bare).min_plays("333344") == 3


def test_a_setting_that_does_not_apply_makes_no_difference():
    rules = ddz.Rules(ddz.Rules("rlcard", {"chains.pair.shortest": 2}), {"plays.pair_chain": False})
    assert {pickle.loads(pickle.dumps(rules)), ddz.Rules.from_toml(rules.to_toml())} == {rules}


@pytest.mark.parametrize("preset", ddz.PRESETS)
def test_a_presets_settings_make_it_again(preset):
    rules = ddz.Rules(preset)
    assert ddz.Rules(None, rules.settings, name=preset) == rules


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"chains.pair.shortst": 2}, ddz.Error, 'did you mean "chains.pair.shortest"'),
        ({"chains.pair.shortest": True}, ddz.Error, "not true"),
        ({"plays.pair": 1}, ddz.Error, "takes true or false"),
        ({"plays.pair": "no"}, TypeError, "of type str"),
        ({"most_cards": 2.5}, TypeError, "of type float"),
        ({"plays.solo": False}, ddz.Error, "without solos"),
    ],
)
def test_bad_settings(settings, error, message):
    with pytest.raises(error, match=message):
        ddz.Rules("rlcard", settings)


def test_presets_and_settings_are_described_in_both_languages():
    keys = ddz.Rules("noip").settings
    for describe, names in [(ddz.describe_preset, ddz.PRESETS), (ddz.describe_setting, keys)]:
        assert len({describe(name) for name in names}) == len(names)
        assert not any(describe(name, "zh-CN").isascii() for name in names)


def test_an_error_has_its_kind_its_place_and_both_languages(solver, tmp_path):
    with pytest.raises(ddz.Error) as raised:
        solver.moves_batch([["3"], "4"], ["5", "6 Z"])
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, ddz.Error) and str(error) == error.message
    place = (error.kind, error.argument, error.row, error.characters, error.file)
    assert place == ("not_a_card", "against", 1, (2, 3), None)
    assert "要压的牌" in error.message_zh

    path = tmp_path / "house.toml"
    path.write_text("base = 'noip'\nmost_cards = 'many'")
    with pytest.raises(ddz.Error) as raised:
        ddz.Solver(path)
    assert (raised.value.kind, raised.value.file, raised.value.line) == ("bad_rules", str(path), 2)
