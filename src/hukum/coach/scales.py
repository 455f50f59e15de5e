"""How the bots fare. Written by `python -m benchmarks.skill_scale report`."""

from hukum.coach.rating import Scale

SCALES: dict[str, Scale] = {
    "callbreak": {
        "risked": [0.1144, 0.1621, 0.0539, 0.0416],
        "charged": {
            "beginner": [0.556, 1.536, 0.926, 0.931],
            "casual": [0.322, 1.034, 0.771, 0.701],
            "strong": [0.232, 0.683, 0.608, 0.571],
            "expert": [0.006, 0.492, 0.411, 0.287],
        },
        "lost": [0.041, 0.138, 0.04, 0.043],
        "spread": 0.1127,
    },
    "spades": {
        "risked": [0.1172, 0.2192, 0.1265, 0.0919],
        "charged": {
            "beginner": [0.803, 1.266, 1.292, 1.296],
            "casual": [0.333, 1.063, 1.01, 1.005],
            "strong": [0.18, 0.73, 0.799, 0.723],
            "expert": [0.013, 0.526, 0.492, 0.395],
        },
        "lost": [0.031, 0.299, 0.133, 0.13],
        "spread": 0.1256,
    },
    "spades-partners": {
        "risked": [0.1488, 0.2396, 0.1618, 0.1224],
        "charged": {
            "beginner": [0.797, 1.258, 1.311, 1.394],
            "casual": [0.565, 0.968, 0.924, 1.072],
            "strong": [0.321, 0.755, 0.709, 0.721],
            "expert": [0.108, 0.64, 0.523, 0.42],
        },
        "lost": [0.142, 0.962, 0.572, 0.657],
        "spread": 0.1275,
    },
}
