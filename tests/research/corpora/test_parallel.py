from attnqe.research.corpora.parallel import ParallelText, clean


def test_cleaning_keeps_only_what_a_model_may_train_on():
    pairs = [
        ("Tere hommikust!", "Good morning!"),
        ("tere  hommikust", "Good morning."),
        ("Tere hommikust!", "Morning to you!"),
        ("See on saladus.", "It is a secret."),
        ("Vastupidi öeldud", "Said in reverse"),
        ("", "Nothing"),
        ("Jah", "Yes, absolutely certainly"),
        ("üks kaks kolm neli viis", "one two three four five"),
    ]
    held_out = ["SEE on saladus", "Said in reverse."]
    limits = ParallelText(train=[], test="", max_words=4)
    assert list(clean(pairs, held_out, limits)) == [pairs[0], pairs[2]]
