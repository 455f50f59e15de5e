"""Hints, grades and reviews. Advice and grades rest on one seat's view, and on nothing else."""

from hukum.coach.assessment import BUDGET, Assessment, Choice, Grade, assess
from hukum.coach.hints import Advice, advise

__all__ = ["BUDGET", "Advice", "Assessment", "Choice", "Grade", "advise", "assess"]
