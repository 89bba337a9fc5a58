"""Palace and Kings Corner for training: a PettingZoo environment, and a batch of games for speed."""

from .aec import CardshedEnv
from .batch import Batch, random_actions
from .host import CardshedError, Step

__all__ = ["Batch", "CardshedEnv", "CardshedError", "Step", "random_actions"]
