//! The ways in which people's functions take a board and give back a move.

use std::fmt;
use std::str::FromStr;

use inarow::{Game, Position, Side};
use serde_json::{Value, json};

/// What an empty cell holds: its name, and the text that hints at it in a program.
const EMPTIES: [(&str, &[&str]); 8] = [
    ("none", &["None", "null"]),
    ("index", &["typeof", "isinstance", "!= \"O\"", "!== \"O\"", "!= 'O'", "!== 'O'", "range(9))"]),
    ("space", &["' '", "\" \""]),
    ("blank", &["''", "\"\""]),
    ("dot", &["'.'", "\".\""]),
    ("dash", &["'-'", "\"-\""]),
    ("underscore", &["'_'", "\"_\""]),
    ("zero", &["== 0"]),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Convention {
    nested: bool,
    empty: &'static str,
    /// Whether the marks are x and o.
    lower: bool,
}

impl FromStr for Convention {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (text, lower) = text.strip_suffix(":lower").map_or((text, false), |rest| (rest, true));
        let (shape, empty) = text.split_once(':').unwrap_or((text, "none"));
        match EMPTIES.iter().find(|known| known.0 == empty) {
            Some(known) if ["nested", "flat"].contains(&shape) => {
                Ok(Self { nested: shape == "nested", empty: known.0, lower })
            }
            _ => Err(format!(
                "write nested or flat, then a colon and one of {}",
                EMPTIES.map(|known| known.0).join(", ")
            )),
        }
    }
}

impl fmt::Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = if self.nested { "nested" } else { "flat" };
        write!(f, "{shape}:{}{}", self.empty, if self.lower { ":lower" } else { "" })
    }
}

impl Convention {
    /// All of them, those that the `source` hints at first.
    pub fn likeliest_first(source: &str, nested_first: bool) -> Vec<Self> {
        let has = |mark: char| {
            ['"', '\''].iter().any(|quote| source.contains(&format!("{quote}{mark}{quote}")))
        };
        let lower = has('x') && has('o') && !(has('X') && has('O'));
        let mut empties = EMPTIES.to_vec();
        // A bot that looks for letters finds none among numbers. Its moves would be legal, and blind.
        empties.retain(|empty| {
            empty.0 != "zero"
                || !(has('X') || lower)
                || source.contains("-1") && source.contains("== 0") && !source.contains("None")
        });
        empties.sort_by_key(|(_, hints)| !hints.iter().any(|hint| source.contains(hint)));
        let shapes =
            |(empty, _)| [nested_first, !nested_first].map(|nested| Self { nested, empty, lower });
        empties.into_iter().flat_map(shapes).collect()
    }

    /// The board and the side to move, as a line of JSON.
    pub fn question(self, position: &Position) -> String {
        let mark = |side: Side| {
            if self.empty == "zero" {
                json!(1 - 2 * side as i8)
            } else {
                json!(if self.lower { ["x", "o"] } else { ["X", "O"] }[side as usize])
            }
        };
        let empty = |index: usize| match self.empty {
            "index" => json!(index),
            "zero" => json!(0),
            "space" => json!(" "),
            "blank" => json!(""),
            "dot" => json!("."),
            "dash" => json!("-"),
            "underscore" => json!("_"),
            _ => Value::Null,
        };
        let mut items: Vec<Value> = position
            .marks()
            .iter()
            .enumerate()
            .map(|(index, side)| side.map_or_else(|| empty(index), mark))
            .collect();
        let sizes = position.game().sizes();
        for &size in sizes[..sizes.len() - 1].iter().filter(|_| self.nested) {
            items = items.chunks(size).map(Value::from).collect();
        }
        format!("[{},{}]\n", Value::from(items), mark(position.turn()))
    }
}

/// The cell that a function's result means: an index, a row and a column, or an object with either.
/// One that is off the board becomes an index that is.
pub fn cell(game: &Game, result: &Value) -> Option<usize> {
    let index = |value: &Value| {
        let number = value
            .as_f64()
            .filter(|it| it.fract() == 0.0)
            .or_else(|| value.as_str()?.parse::<i32>().ok().map(f64::from))?;
        Some(if number < 0.0 { usize::MAX } else { number as usize })
    };
    let at = |place: Vec<usize>| {
        let inside = place.iter().zip(game.sizes().iter().rev()).all(|(along, size)| along < size);
        let index = || {
            place
                .iter()
                .zip(game.sizes().iter().rev())
                .fold(0, |index, (along, size)| index * size + along)
        };
        (place.len() == game.sizes().len()).then(|| if inside { index() } else { usize::MAX })
    };
    match result {
        Value::Array(place) => at(place.iter().map(index).collect::<Option<_>>()?),
        Value::Object(fields) => {
            match ["index", "move", "position", "cell"].iter().find_map(|&name| fields.get(name)) {
                Some(inner) => cell(game, inner),
                None => {
                    let field =
                        |names: &[&str]| index(names.iter().find_map(|&name| fields.get(name))?);
                    at(vec![field(&["row", "i"])?, field(&["col", "column", "j"])?])
                }
            }
        }
        other => index(other),
    }
}
