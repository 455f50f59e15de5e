"""What `/metrics` reports, beside the figures of the process itself."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

TABLES = Gauge("hukum_tables", "Tables in this node's memory")
SOCKETS = Gauge("hukum_sockets", "Open sockets")
DATABASE_UP = Gauge("hukum_database_up", "1 while the database answers")
BUS_UP = Gauge("hukum_bus_up", "1 while the bus answers, or there is none")

CREATED = Counter("hukum_tables_created", "Tables created")
FINISHED = Counter("hukum_matches_finished", "Matches played to their end")
SEARCHES = Counter("hukum_expert_searches", "Choices by experts: full, small or none", ["size"])
for _size in ("full", "small", "none"):
    SEARCHES.labels(_size)  # so that each is reported from 0
CONFLICTS = Counter("hukum_conflicts", "Appends that lost a race with another node")
REFUSALS = Counter("hukum_refusals", "Messages and requests refused", ["reason"])
SLOW_READERS = Counter("hukum_slow_readers", "Sockets dropped for not reading")
STALLED = Counter("hukum_stalled_requests", "HTTP connections dropped for getting nowhere")

ACTION_SECONDS = Histogram(
    "hukum_action_seconds", "From an action to its last update being sent", buckets=_SECONDS
)
BOT_SECONDS = Histogram(
    "hukum_bot_seconds", "From a bot's turn to its move", ["budget"], buckets=_SECONDS
)
