from tests.engine.conftest import ada, ben, game

__all__ = ["ada", "ben", "game"]
