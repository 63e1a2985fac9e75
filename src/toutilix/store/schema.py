"""The database's tables, as the latest migration leaves them."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

REVISION = "0002"

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("origin", Text, nullable=False),
    Column("wake_at", BigInteger, index=True),
)

steps = Table(
    "steps",
    metadata,
    # The primary key is the condition of every append: one step for each version of a table.
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("command", Text),
    Column("body", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("at", BigInteger, nullable=False),
    Column("outage_since", BigInteger, nullable=False),
    Column("outage_until", BigInteger, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("code", Text, primary_key=True),
    Column("process", Text, primary_key=True, index=True),
    Column("member", Integer, primary_key=True, autoincrement=False),
)

groups = Table(
    "groups",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

grouped = Table(
    "grouped",
    metadata,
    Column("group_id", Text, ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), unique=True),
)
