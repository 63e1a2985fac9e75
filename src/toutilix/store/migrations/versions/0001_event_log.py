"""Tables, their steps, and what servers know of each other."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("code", Text, primary_key=True),
        Column("origin", Text, nullable=False),
        Column("wake_at", BigInteger, index=True),
    )
    op.create_table(
        "steps",
        Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("at", BigInteger, nullable=False),
        Column("command", Text),
        Column("body", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    heartbeat = op.create_table(
        "heartbeat",
        Column("at", BigInteger, nullable=False),
        Column("outage_since", BigInteger, nullable=False),
        Column("outage_until", BigInteger, nullable=False),
    )
    op.bulk_insert(heartbeat, [{"at": 0, "outage_since": 0, "outage_until": 0}])
    op.create_table(
        "processes",
        Column("id", Text, primary_key=True),
        Column("at", BigInteger, nullable=False),
    )
    op.create_table(
        "presence",
        Column("code", Text, primary_key=True),
        Column("process", Text, primary_key=True, index=True),
        Column("member", Integer, primary_key=True, autoincrement=False),
    )
