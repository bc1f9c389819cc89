use inarow::{Batch, Row};

use crate::reader;

/// Each row as its line number and a short form of what it was.
fn rows(name: &str, text: &str) -> Vec<String> {
    let mut batch = Batch::new(reader(name));
    let mut rows: Vec<_> = text.split_inclusive('\n').flat_map(|line| batch.push(line)).collect();
    rows.extend(batch.finish());
    let short = |(line, row)| match row {
        Row::Position(position) => format!("{line} {position} {}", position.turn()),
        Row::Heading => format!("{line} heading"),
        _ => format!("{line} refused"),
    };
    rows.into_iter().map(short).collect()
}

#[test]
fn a_bad_line_is_reported_and_the_rest_go_on() {
    let text = "nonsense\nX........\n\nXXXX\nXO....... o\n[1,2,0,0,0,0,0,0,0]\nx,o,b,b,b,b,b,b,b O";
    assert_eq!(
        rows("", text),
        [
            "1 refused",
            "2 X../.../... O",
            "4 refused",
            "5 XO./.../... O",
            "6 XO./.../... X",
            "7 XO./.../... O"
        ]
    );
    assert_eq!(rows("", "only words\n"), ["1 refused"]);
}

#[test]
fn a_spreadsheet_is_read_with_its_title_and_header() {
    let text = "\u{feff}My boards;;;;;;;;;\r\n;;;;;;;;;\r\nTL;TM;TR;ML;MM;MR;BL;BM;BR;note\r\n\"x\";o;;;;;;;;\"a; b, c\"\r\n;;;;;;;;;new\r\nTL;TM;TR;ML;MM;MR;BL;BM;BR;note\r\n";
    assert_eq!(
        rows("", text),
        ["1 heading", "2 heading", "3 heading", "4 XO./.../... X", "5 .../.../... X", "6 refused"]
    );
}

#[test]
fn a_header_may_name_an_index_and_a_turn() {
    assert_eq!(
        rows("", ",0,1,2,3,4,5,6,7,8\n0,1,-1,0,0,0,0,0,0,0\n"),
        ["1 heading", "2 XO./.../... X"]
    );
    assert_eq!(
        rows("", "a1,b1,c1,a2,b2,c2,a3,b3,c3,turn\nx,o,b,b,b,b,b,b,b,o\n")[1],
        "2 XO./.../... O"
    );
    assert_eq!(rows("", "board,turn,note\nXO./.../...,O,hard\n")[1], "2 XO./.../... O");
}

#[test]
fn further_columns_that_look_like_cells_need_the_game() {
    let text =
        "x,o,b,b,b,b,b,b,b,positive\n1,-1,0,0,0,0,0,0,0,1\nx,o,b,b,b,b,b,b,b,b,b,b,b,b,b,b\n";
    assert_eq!(rows("", text), ["1 XO./.../... X", "2 refused", "3 refused"]);
    assert_eq!(rows("3x3:3", text)[1], "2 XO./.../... X");
}

#[test]
fn a_first_row_with_a_wrong_mark_is_no_header() {
    assert_eq!(
        rows("", "x,q,b,b,b,b,b,b,b\nx,b,b,b,b,b,b,b,b\n"),
        ["1 refused", "2 X../.../... O"]
    );
}

#[test]
fn the_empty_rows_and_columns_that_a_spreadsheet_leaves_are_passed_over() {
    let text = "TL,TM,TR,ML,MM,MR,BL,BM,BR,,\nx,b,b,b,b,b,b,b,b,,\n,,,,,,,,,,\n";
    assert_eq!(rows("", text), ["1 heading", "2 X../.../... O"]);
}
