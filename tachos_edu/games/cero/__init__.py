"""Tachos en Cero: cross sums of more than 10, then make zeros with their digits."""
