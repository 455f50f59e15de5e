"""How the bots fare. Written by `python -m benchmarks.skill_scale report`."""

from hukum.coach.rating import Scale

SCALES: dict[str, Scale] = {
    "callbreak": {
        "risked": [0.114, 0.1598, 0.0475, 0.0412],
        "charged": {
            "beginner": [0.52, 1.605, 0.908, 0.868],
            "casual": [0.338, 1.051, 0.726, 0.901],
            "strong": [0.259, 0.665, 0.617, 0.637],
            "expert": [0.004, 0.426, 0.307, 0.235],
        },
        "lost": [0.041, 0.113, 0.039, 0.079],
        "spread": 0.1161,
    },
    "spades": {
        "risked": [0.1159, 0.2172, 0.124, 0.099],
        "charged": {
            "beginner": [0.769, 1.324, 1.422, 1.287],
            "casual": [0.34, 1.071, 1.023, 1.023],
            "strong": [0.17, 0.71, 0.708, 0.723],
            "expert": [0.018, 0.424, 0.349, 0.389],
        },
        "lost": [0.033, 0.246, 0.106, 0.159],
        "spread": 0.1301,
    },
    "spades-partners": {
        "risked": [0.149, 0.2531, 0.1762, 0.1351],
        "charged": {
            "beginner": [0.787, 1.241, 1.206, 1.24],
            "casual": [0.578, 0.991, 0.973, 1.083],
            "strong": [0.313, 0.771, 0.728, 0.797],
            "expert": [0.109, 0.512, 0.45, 0.459],
        },
        "lost": [0.148, 0.822, 0.42, 0.704],
        "spread": 0.1192,
    },
}
