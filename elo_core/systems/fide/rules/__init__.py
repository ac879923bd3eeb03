"""FIDE's rating regulations: standard from 2020, rapid and blitz from October 2022.

Not modelled: whether an event qualifies for rating at all (time control, registration, match
rules), and corrections that FIDE makes to a rating after publishing it.
"""
