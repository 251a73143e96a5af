import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

from game.files import records
from game.files.verify import verify

COMMAND = [sys.executable, "-m", "game"]


def run(*arguments, env=None):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, env=env, encoding="utf-8")


def data(*arguments):
    done = run(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_unit_odds_list_and_survey_give_their_keys():
    unit = data("unit", "gundam")
    assert [
        unit[key] for key in ["points", "hp", "ap", "save", "sensors", "ranged", "melee", "evade", "move", "slots"]
    ] == [100, 1200, 8, 3, 9, 5, 5, 12, 8, 8]
    odds = data("odds", "gundam", "zaku-ii-veteran", "--weapon", "beam-rifle", "--blindside", "--point-blank")
    assert (odds["hit"], odds["destroy"], odds["mean_damage"]) == pytest.approx((0.9, 0.9, 360))
    assert "crossroads" in data("list")["maps"]
    zone = data("survey", "crossroads", "--battles", 0)["zones"][0]
    assert (zone["name"], zone["win_rate"], zone["interval"]) == ("South", None, None)


def test_results_are_the_same_for_any_jobs_and_on_a_cluster(tmp_path):
    from distributed import LocalCluster

    batch = ("simulate", "skirmish", "--battles", 12, "--seed", 4)
    results = [data(*batch, "--jobs", 1), data(*batch, "--jobs", 2, "--save", tmp_path)]
    with LocalCluster(
        n_workers=1, threads_per_worker=2, processes=False, protocol="tcp://", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        results.append(data(*batch, "--scheduler", cluster.scheduler_address))
    assert all(result.pop("seconds") > 0 for result in results) and results[0] == results[1] == results[2]
    kept = [records.read(path) for path in tmp_path.glob("*.jsonl")]
    assert [sum(r.battle().result.winner == side for r in kept) for side in (0, 1)] == results[0]["wins"]
    assert len(kept) == 12 and verify(kept[0]).status == "verified"


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_is_finished(tmp_path, jobs):
    arguments = ["simulate", "skirmish", "--battles", "100000", "--jobs", str(jobs), "--json", "--save", tmp_path]
    pipes = {
        "stdout": subprocess.PIPE,
        "stderr": subprocess.PIPE,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    }
    with subprocess.Popen([*COMMAND, *arguments], start_new_session=True, **pipes) as child:
        while child.poll() is None and len(list(tmp_path.glob("*.jsonl"))) < 3:
            time.sleep(0.05)
        os.killpg(child.pid, signal.SIGINT)
        out, err = child.communicate()
    assert 2 <= json.loads(out)["battles"] < 100_000 and b"Traceback" not in err and child.returncode == 130


def test_names_stay_text_in_csv_and_the_terminal(tmp_path):
    units = [{"unit": "dom", "name": name} for name in ("=1+1", "[bold]x\x1b[31m")]
    (path := tmp_path / "s.yaml").write_text(json.dumps({"map": "foundry", "forces": [{"units": units}, "patrol"]}))
    rows = list(csv.DictReader(run("simulate", path, "--battles", 1, "--csv").stdout.splitlines()))
    table = run("simulate", path, "--battles", 1).stdout
    assert rows[0]["unit"] == "'=1+1" and "[bold]x" in table and "\x1b" not in table


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("unit gundan", "did you mean 'gundam'"),
        ("odds dom dom --weapon bazoka", "did you mean 'bazooka'"),
        ("odds dom dom --weapon bazooka --blindsde", "did you mean 'blindside'"),
        ("simulate skirmish --bots quik", "did you mean 'quick'"),
        ("check nowhere.yaml", "no such file"),
        ("replay README.md --log", "not a Blindside battle record"),
        ("play", "no display"),
    ],
)
def test_an_error_is_one_line_and_a_failing_exit(arguments, words):
    if words == "no display" and sys.platform != "linux":
        pytest.skip("only Linux can be without one")
    done = run(*arguments.split(), env={k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL" not in k})
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1) and words in done.stderr


def test_windowless_commands_never_import_pygame():
    command = [sys.executable, "-X", "importtime", "-m", "game", "simulate", "skirmish", "--battles", "1"]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    assert "pymunk" in imports and "pygame\n" not in imports


NO_GROUND = "{name: Pit, size: [24, 24], terrain: [{kind: crater, rect: {at: [12, 12], size: [24, 24]}}]}"


@pytest.mark.parametrize(
    "command",
    [
        "check pit.yaml",
        "check raid.yaml",
        "sheet pit.yaml",
        "survey pit.yaml",
        "simulate skirmish --map pit.yaml",
        "simulate raid.yaml",
        "play raid.yaml",
    ],
)
def test_a_table_with_nowhere_to_stand_gets_one_line(command, tmp_path):
    (tmp_path / "pit.yaml").write_text(NO_GROUND)
    (tmp_path / "raid.yaml").write_text(f"map: {NO_GROUND}\nforces: [patrol, patrol]")
    done = run(*[tmp_path / word if word.endswith(".yaml") else word for word in command.split()])
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1) and "nowhere" in done.stderr


def test_odds_gives_the_bare_roll_and_the_defended_one():
    odds = data("odds", "gundam", "zaku-ii-veteran", "--weapon", "beam-rifle", "--shots", 2)
    assert odds["destroy"] == pytest.approx(0.84984375) and odds["defended"] == {"destroy": 0, "mean_damage": 0}


def test_render_makes_a_picture_with_no_window_and_refuses_what_it_cannot(tmp_path):
    out = tmp_path / "new folder" / "Table.PNG"
    no_display = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | {"SDL_VIDEODRIVER": "none"}
    assert run("render", "frost-pass", "--out", out, "--size", "321X201", env=no_display).returncode == 0
    picture = Image.open(out)
    assert (picture.format, picture.size) == ("PNG", (321, 201))
    assert min(picture.getpixel((160, 150))) > 120 > max(picture.getpixel((0, 0)))  # snow, and the dark beyond it
    for arguments, complaint in (
        (["--out", out, "--size", "big"], "such as 1920x1080"),
        (["--out", out, "--size", "0x50"], "from 16 to 8192"),
        (["--out", tmp_path / "table.yaml"], "must end in one of .png"),
    ):
        done = run("render", "frost-pass", *arguments)
        assert done.returncode == 1 and complaint in done.stderr and done.stderr.count("\n") == 1
