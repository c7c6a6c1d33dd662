"""Dou Dizhu: the fewest plays that empty a hand, legal moves, endgames and hints.

>>> import ddz
>>> solver = ddz.Solver("douzero")
>>> solver.min_plays("33344456")
1
>>> solver.moves("34567QQ", against="99")[0]
Move(kind='pair', cards='QQ', plays_left=1)
"""

from ddz._ddz import *  # noqa: F403
from ddz._ddz import __all__ as __all__
