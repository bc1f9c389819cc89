use inarow::Side;

use crate::reader;

#[test]
fn move_lists_of_many_kinds_are_read() {
    for text in [
        "b2 c1 a3",
        "B2,C1,A3",
        "5 3 7",
        "5,3,7",
        "[5, 3, 7]",
        "2,2 1,3 3,1",
        "(2, 2), (1, 3), (3, 1)",
        "[[2,2],[1,3],[3,1]]",
        "1. b2 c1 2. a3",
        "b2c1a3",
        "2,2;1,3;3,1",
        "[\"b2\", \"c1\", \"a3\"]",
    ] {
        assert_eq!(reader("").moves(text).unwrap().moves(), [4, 2, 6], "{text}");
    }
    assert_eq!(reader("qubic").moves("b3.2 3,2,1").unwrap().moves(), [25, 9]);
    assert_eq!(reader("").moves("(1,2)").unwrap().moves(), [1]);
}

#[test]
fn numbers_may_count_from_zero_and_o_may_start() {
    let mut reader = reader("");
    (reader.from_zero, reader.turn) = (true, Some(Side::O));
    assert_eq!(reader.moves("0 1,2").unwrap().position().to_string(), "O../..X/...");
}

#[test]
fn refusals_name_the_move_and_the_cause() {
    for (text, mentioned) in [
        ("b2 b2", "move 2: b2 is taken"),
        ("z9", "move 1: 'z9' is not a cell"),
        ("0 1", "--base 0"),
        ("1,2", "one move or 2"),
        ("1, 2", "one move or 2"),
        ("5 10", "from 1 to 9"),
        ("5 4,1", "row,column"),
        ("1 4 2 5 3 6", "move 6: the game is already over"),
    ] {
        let message = reader("").moves(text).unwrap_err().to_string();
        assert!(message.contains(mentioned), "{text}: {message}");
    }
}
