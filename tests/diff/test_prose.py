from hypothesis import assume, given, settings, strategies as st

from missiondeck.diff.wording.word_diff import word_by_word


def marked(old, new):
    return "".join({"kept": "{}", "cut": "[{}]", "new": "<{}>"}[w.fate].format(w.text) for w in word_by_word(old, new))


def test_only_the_words_that_differ_are_marked():
    assert marked('Hold it within 3" of the flag.', 'Hold it within 2" of the mast.') == (
        'Hold it within [3"] <2"> of the [flag] <mast>.'
    )


def test_a_long_run_of_kept_words_is_cut_short():
    filler = " ".join(f"w{n}" for n in range(40))
    assert marked(f"{filler} old", f"{filler} new") == f"… {' '.join(filler.split()[-10:])} [old] <new>"


texts = st.lists(st.sampled_from(["a", "b", "c,", '3"', "d.", "-1", "it's"]), max_size=6).map(" ".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(texts, texts)
def test_both_texts_can_be_read_back(old, new):
    assume(old != new)
    runs = word_by_word(old, new)
    for text, absent in ((old, "new"), (new, "cut")):
        assert "".join(run.text for run in runs if run.fate != absent).replace(" ", "") == text.replace(" ", "")
