//! These need `python3`, `node` and `sh`.

use serde_json::Value;

use crate::{Scratch, assert_refused, run};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bots");

fn audit(args: &str) -> (i32, Value) {
    let ran = run(&format!("audit {args} --json"), "");
    (ran.status, serde_json::from_str(&ran.out).expect(&ran.errors))
}

#[test]
fn every_convention_is_found_and_gives_the_same_audit() {
    let scratch = Scratch::new();
    let bots = [
        (
            "a.py",
            "nested:none",
            "def minimax(board):\n    print('hm')\n    return next((i, j) for i in range(3) for j in range(3) if board[i][j] is None)\n",
        ),
        (
            "b.py",
            "flat:space",
            "def best_move(board, player):\n    return board.index(' ')\nwhile True:\n    input()\n",
        ),
        (
            "c.py",
            "flat:zero",
            "def minimax(b, depth, maximising): pass\ndef get_move(b):\n    return [abs(n) for n in b].index(0)\n",
        ),
        (
            "d.py",
            "flat:dash",
            "def minimax(b):\n    i = 0\n    while b[i % 9 if len(b) == 9 else 0] != '-':\n        i += 1\n    return i\n",
        ),
        (
            "e.js",
            "flat:index",
            "let origBoard = [];\ndocument.querySelector('a').addEventListener('click', f => f);\nconst minimax = (b, p) => { console.log(b); return {index: origBoard.filter(s => typeof s == 'number')[0]} };",
        ),
        (
            "h.py",
            "flat:dot:lower",
            "def minimax(b):\n    return [m in ('x', 'o') for m in b if m is not None and m in 'xo.'].index(False)\n# '.'\n",
        ),
        ("f.js", "flat:blank", "module.exports = b => b.indexOf('');"),
        ("g.mjs", "flat:none", "export async function minimax(b, p) { return b.indexOf(null); }"),
    ];
    let (_, wanted) = audit(&format!("exec:sh~{EXAMPLES}/first-free.sh"));
    assert!(wanted["blunders"].as_u64() > Some(1000));
    for (name, convention, source) in bots {
        let (status, found) = audit(&format!("{} --time 3", scratch.file(name, source)));
        assert!(
            found["convention"].as_str().is_some_and(|text| text.ends_with(convention)),
            "{name}: {found}"
        );
        assert_eq!(
            (status, &found["blunders"], &found["sides"]),
            (1, &wanted["blunders"], &wanted["sides"]),
            "{name}"
        );
    }
}

#[test]
fn the_guide_takes_the_buggy_bot_to_a_perfect_one() {
    let (scratch, guide) = (Scratch::new(), include_str!("../../../../docs/fix-a-bot.md"));
    let mut source = include_str!("../../../../examples/bots/buggy.py").to_string();
    // Remembering scores keeps this test quick.
    source = source.replace("def minimax", "slow, known = score, {}\ndef score(*args):\n    key = str(args)\n    if key not in known:\n        known[key] = slow(*args)\n    return known[key]\ndef minimax");
    let mut fixes = guide.split("```diff\n").skip(1);
    for (status, bug) in
        [(1, "misses_line".into()), (0, "ignores_distance".into()), (0, Value::Null)]
    {
        let (ended, found) = audit(&scratch.file("bot.py", &source));
        assert_eq!((ended, &found["diagnoses"][0]["bug"]), (status, &bug));
        let fix: Vec<&str> = fixes
            .next()
            .iter()
            .flat_map(|fix| fix.lines().take(2).map(|line| &line[1..]))
            .collect();
        source = fix.first_chunk().map_or(source.clone(), |[old, new]| source.replace(old, new));
    }
    assert_eq!(audit(&format!("js:{EXAMPLES}/minimax.js:minimax")).0, 0);
}

#[test]
fn a_bot_that_misbehaves_is_reported_with_its_own_error() {
    let scratch = Scratch::new();
    for (bot, mentioned) in [
        (scratch.file("a.py", "def minimax(board):\n    return 1 // 0\n"), "ZeroDivisionError"),
        (scratch.file("b.py", "def minimax(board:\n"), "SyntaxError"),
        (scratch.file("c.py", "def other(board): pass\n"), "no function minimax"),
        (scratch.file("d.py", "def minimax(board):\n    return 'centre'\n"), "'centre'"),
        (
            scratch
                .file("e.py", "def minimax(board):\n    while True:\n        print('x' * 999)\n")
                + " --time 0.2",
            "no answer within 0.2 s",
        ),
        (scratch.file("f.py", "import os\ndef minimax(board):\n    os._exit(7)\n"), "7"),
        (scratch.file("g.js", "function minimax(b, p) { return minimax(b, p); }"), "RangeError"),
        ("exec:sh~-c~'echo~broken~>&2;~exit~3'".into(), "broken"),
        (scratch.file("h.py", "def minimax(b):\n    assert b[0][0] != 'X'\n    return [bool(m) for row in b for m in row].index(False)\n"), "AssertionError"),
        ("exec:yes".into(), "'y'"),
        ("exec:yes~4".into(), "floods"),
        ("exec:head~-c~99999~/dev/zero".into(), "floods"),
    ] {
        let (status, found) = audit(&bot);
        assert!(
            status == 1
                && found["fault"]["error"].as_str().is_some_and(|it| it.contains(mentioned)),
            "{bot}: {found}"
        );
        assert!(found["fault"]["board"].is_string());
    }
    assert_refused("audit python:missing.py", "", "missing.py");
    assert_refused("audit exec:no-such-program", "", "no-such-program");
}

#[test]
fn a_bot_that_hangs_leaves_no_process_behind() {
    let scratch = Scratch::new();
    let bot =
        scratch.file("bot.sh", &format!("sleep 600 &\necho $! > {}\nwait\n", scratch.path("id")));
    assert_eq!(audit(&format!("exec:sh~{bot} --time 1")).0, 1);
    let id = std::fs::read_to_string(scratch.path("id")).unwrap();
    let state = std::process::Command::new("ps")
        .args(["-o", "stat=", "-p", id.trim()])
        .output()
        .unwrap()
        .stdout;
    assert!(state.is_empty() || state.starts_with(b"Z"));
}

#[test]
fn a_folder_is_graded_into_csv_that_holds_no_formula() {
    let scratch = Scratch::new();
    scratch.file("=bad, one.py", "def minimax(board):\n    raise KeyError('\\x1b[2J')\n");
    std::fs::copy(format!("{EXAMPLES}/minimax.js"), scratch.path("good.js")).unwrap();
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("inarow");
    let output = command
        .current_dir(scratch.path(""))
        .args(["audit", "--csv", "=bad, one.py", "."])
        .output()
        .unwrap();
    let rows: Vec<&str> = std::str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert!(
        rows[1].starts_with("\"'=bad, one.py\",no,") && rows[1].contains("KeyError"),
        "{rows:?}"
    );
    assert_eq!(
        (rows[3], output.status.code()),
        ("./good.js,yes,unbeatable,unbeatable,4520,0,0,0,0,,", Some(1))
    );
}
