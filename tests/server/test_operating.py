import json
import subprocess
import time
from contextlib import closing

from tests.support.devices import Device, http, seat_everyone
from tests.support.server import TOUTILIX, Server
from tests.support.tables import LONGWORDIX
from toutilix.rules.longwordix.values import Pass
from toutilix.store import Stored, open_store


def command(*arguments):
    return subprocess.run([TOUTILIX, *map(str, arguments), "--json"], capture_output=True)


def test_a_running_server_is_backed_up_and_the_backup_moves_to_postgresql(
    own_server, spare_postgres, tmp_path
):
    ana, ben = seat_everyone(own_server, LONGWORDIX)
    ana.play(Pass())
    backup, database = tmp_path / "it's a backup.db", spare_postgres.new_database()
    assert command("backup", backup, "--database", own_server.database).returncode == 0
    assert command("backup", backup, "--database", own_server.database).returncode == 2
    assert (
        command("backup", tmp_path / "new.db", "--database", tmp_path / "typo.db").returncode == 2
    )
    assert json.loads(command("copy", database, "--database", backup).stdout) == {"tables": 1}
    assert command("copy", database, "--database", backup).returncode == 2

    with Server(tmp_path, database=database, env={"TOUTILIX_METRICS": "true"}) as moved:
        again = Device(moved, ben.code, ben.token).connect()
        assert again.view.game == ben.catch_up(ana).game
        again.play(Pass())
        metrics = http.get(f"{moved.url}metrics").text
        assert 'toutilix_command_seconds_count{outcome="done"} 1.0' in metrics
        assert http.get(f"{moved.url}readyz").status_code == 200
        spare_postgres.stop()
        try:
            probes = [http.get(moved.url + probe).status_code for probe in ("healthz", "readyz")]
        finally:
            spare_postgres.start()
        assert probes == [200, 503]
    assert http.get(f"{own_server.url}metrics").status_code == 404


def test_idle_tables_are_erased_on_a_hosted_server_but_not_on_a_laptop(new_database, tmp_path):
    location, today = new_database(), time.time_ns() // 1_000_000
    with closing(open_store(location)) as store:
        for code, days in ("old", 401), ("recent", 399):
            store.create(code, "server", [Stored(1, today - days * 86_400_000, None, b"")], None)
        with Server(tmp_path, database=location) as server:
            seat_everyone(server, LONGWORDIX)  # Its writes come after the first sweep's.
        assert store.origin_of("recent") == "server"
        assert store.origin_of("old") == (None if store.is_shared else "server")
