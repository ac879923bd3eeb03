"""Shogi's R点: the classic 16 ± 4 % rule, and Shogi Club 24's later form of it.

Not modelled: the method that the amateur federation (アマ連) has used since about 2022.
"""
