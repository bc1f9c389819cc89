mod error; mod game; mod limits; mod notation; pub mod solve; mod threads;
pub use error::{Error, ErrorKind};
pub use game::{Count, Game, Position, Rule, Side, Status, count};
pub use limits::{Limits, Monitor};
