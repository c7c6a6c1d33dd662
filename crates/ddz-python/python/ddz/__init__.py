from ddz._ddz import *  # noqa: F403
from ddz._ddz import __all__ as __all__
