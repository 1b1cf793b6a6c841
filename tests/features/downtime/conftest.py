from tests.features.books.conftest import ada, ben, game, primer, spell, tome

__all__ = ["ada", "ben", "game", "primer", "spell", "tome"]
