mod bits; mod board; mod expand; mod grid; mod order; mod pairing; mod potential; mod reduce; mod table; mod threats; mod tree; pub mod tune; mod verdict; pub mod quick;
