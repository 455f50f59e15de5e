"""What decides a training run. The same settings on the same machine give the same weights."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    game: str
    deals: int
    seed: int = 1
    learning_rate: float = 0.004
    """The peak. It rises for the first rounds, then falls in a straight line to zero."""
    first_temperature: float = 0.08
    last_temperature: float = 0.015
    """The player's entropy bonus, in tricks of contract, falls from the first to the last."""
    weight_decay: float = 0.03
    round_deals: int = 1024
    steps_per_round: int = 3
    study_share: float = 0.25
    """The share of card decisions in which every choice is tried and learned from."""
    trace_decay: float = 0.65

    @property
    def rounds(self) -> int:
        return -(-self.deals // self.round_deals)

    def rate_at(self, round_number: int) -> float:
        warm_up = min(1, (round_number + 1) / 10)
        return self.learning_rate * warm_up * (1 - round_number / self.rounds)

    def temperature_at(self, round_number: int) -> float:
        fall = self.first_temperature - self.last_temperature
        return self.first_temperature - fall * round_number / self.rounds
