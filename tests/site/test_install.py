"""The package as a user gets it: in a new environment, away from the checkout."""

import json
import subprocess
import sys

from support.pages import expect_answer
from support.project import copy_project


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def install(requirement, folder):
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run(folder / "env/bin/pip", "install", "--quiet", "--no-compile", requirement, cwd=folder)
    elo = folder / "env/bin/elo"
    answer = json.loads(
        run(elo, "fide", "1613", "1609:win", "--k", "32", "--json", "--lang", "ja", cwd=folder)
    )
    assert (answer["new_rating"], answer["steps"][0]["rule"]) == (1629, "入力値")
    return elo


def test_from_a_wheel_with_the_site_extra(tmp_path, host, page):
    run(
        sys.executable,
        "-m",
        "build",
        "--no-isolation",
        "-o",
        "dist",
        copy_project(tmp_path / "project"),
        cwd=tmp_path,
    )
    elo = install(f"{next(tmp_path.glob('dist/*.whl'))}[site]", tmp_path)
    run(elo, "site", "build", "--out", "public", cwd=tmp_path)
    host.sites["ratings"] = tmp_path / "public"
    page.goto("ja/")
    page.fill("[name=rating]", "1609")
    expect_answer(page, 1619)


def test_from_a_git_url_without_the_site_extra(tmp_path):
    project = copy_project(tmp_path / "project")
    run("git", "init", cwd=project)
    run("git", "add", ".", cwd=project)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-m",
        "Copy",
        cwd=project,
    )
    elo = install(f"git+{project.as_uri()}", tmp_path)
    refusal = subprocess.run([elo, "site", "build"], cwd=tmp_path, capture_output=True, text=True)
    assert (refusal.returncode, "elo-core[site]" in refusal.stderr) == (2, True)
