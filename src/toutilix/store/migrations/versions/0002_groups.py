"""Groups of tables under one leader."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "groups",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "grouped",
        Column("group_id", Text, ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), unique=True),
    )
