import numpy as np
import pytest

import ddz


@pytest.fixture(scope="session")
def solver():
    return ddz.Solver("douzero")


@pytest.fixture(scope="session")
def deal():
    def deal(rows, cards=20, seed=0):
        deck = [4] * 13 + [1, 1]
        rng = np.random.default_rng(seed)
        return rng.multivariate_hypergeometric(deck, cards, rows, method="count").astype(np.uint8)

    return deal


@pytest.fixture
def hard_game(solver):
    """A whole deal, whose winning moves take far longer to find than any test waits."""
    return ddz.Game(solver, ["3344588TTJJQQQKAA22B", "3455678999TJQKA2R", "34566677789TJKKA2"])
