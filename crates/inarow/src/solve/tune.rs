// TEMPORARY
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
pub static P: [AtomicU32; 64] = [const { AtomicU32::new(0) }; 64];
#[inline(always)]
pub fn p(i: usize) -> f32 {
    f32::from_bits(P[i].load(Relaxed))
}
pub fn set(i: usize, v: f32) {
    P[i].store(v.to_bits(), Relaxed)
}
pub fn init() {
    static O: std::sync::Once = std::sync::Once::new();
    O.call_once(|| {
        let d: &[(usize, f32)] = &[
            (0, 4.),
            (1, 1.),
            (2, 1.),
            (3, 3.),
            (4, 3.),
            (5, 200.),
            (6, 1.),
            (7, 12.),
            (8, 4.),
            (9, 4.),
            (10, 0.5),
            (11, 2.0),
            (12, 3.),
            (13, 2.2),
            (14, 1.),
            (15, 0.5),
            (16, 1.),
            (17, 0.),
            (18, 1.0),
            (19, 1.0),
            (20, 1.0),
            (21, 1.0),
            (22, 1.),
            (23, 1.),
            (33, 1.),
            (34, 1.),
            (35, 2.),
            (36, 1.),
            (37, 16.),
            (40, 1000.),
        ];
        for &(i, v) in d {
            set(i, v)
        }
        for kv in std::env::var("P").unwrap_or_default().split_whitespace() {
            let (k, v) = kv.split_once('=').unwrap();
            set(k.parse().unwrap(), v.parse().unwrap());
        }
    });
}
