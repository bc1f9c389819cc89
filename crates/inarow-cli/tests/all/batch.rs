use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::run;

fn field(out: &str, name: &str) -> Vec<String> {
    out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[name].to_string()).collect()
}

#[test]
fn a_bad_row_gives_its_line_and_the_rest_go_on() {
    let ran = run("solve --batch -", format!("X........\r{}\n\nXO.......", "X".repeat(200_000)));
    assert_eq!(
        (ran.status, field(&ran.out, "line")),
        (2, ["null", "2", "null"].map(String::from).into())
    );
}

#[test]
fn a_spreadsheet_in_utf_16_is_read() {
    let text = "\u{feff}a1\tb1\tc1\ta2\tb2\tc2\ta3\tb3\tc3\r\nx\to\t\t\t\t\t\t\t\r\n";
    let ran = run(
        "analyze --batch -",
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    assert_eq!((ran.status, field(&ran.out, "value")), (0, vec![r#""win""#.to_string()]));
    assert!(ran.errors.contains("line 1"));
}

#[test]
fn each_answer_comes_before_the_next_question_and_a_closed_pipe_is_quiet() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command
        .args(["solve", "--batch", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    writeln!(questions, "XO.......").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(field(&answer, "value"), [r#""win""#]);
    writeln!(questions, "X........").unwrap();
    drop(questions);
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}
