"""How the bots fare. Written by `python -m benchmarks.skill_scale report`."""

from hukum.coach.rating import Scale

SCALES: dict[str, Scale] = {
    "callbreak": {
        "risked": [0.1136, 0.1627, 0.0537, 0.046],
        "charged": {
            "beginner": [0.496, 1.596, 1.043, 1.138],
            "casual": [0.353, 1.092, 0.774, 0.75],
            "strong": [0.237, 0.67, 0.587, 0.613],
            "expert": [0.015, 0.505, 0.399, 0.413],
        },
        "lost": [0.04, 0.145, 0.014, 0.032],
        "spread": 0.1132,
    },
    "spades": {
        "risked": [0.1176, 0.2195, 0.1222, 0.088],
        "charged": {
            "beginner": [0.858, 1.264, 1.337, 1.432],
            "casual": [0.344, 1.037, 1.056, 1.016],
            "strong": [0.235, 0.712, 0.747, 0.78],
            "expert": [0.032, 0.581, 0.569, 0.513],
        },
        "lost": [0.048, 0.345, 0.1, 0.181],
        "spread": 0.1245,
    },
    "spades-partners": {
        "risked": [0.1475, 0.2406, 0.1573, 0.1138],
        "charged": {
            "beginner": [0.754, 1.183, 1.305, 1.348],
            "casual": [0.547, 1.047, 1.003, 0.914],
            "strong": [0.221, 0.695, 0.753, 0.688],
            "expert": [0.093, 0.632, 0.586, 0.398],
        },
        "lost": [0.07, 0.913, 0.42, 0.625],
        "spread": 0.1273,
    },
}
