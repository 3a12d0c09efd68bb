"""A model of the Temper that random programs use, which says what each must print.

It follows the language's description and shares nothing with Tempest. It reads the same text that Tempest is given,
trusts that text to be well typed, and raises an exception at anything that it does not know.
"""

from model.modules import output_of

__all__ = ["output_of"]
