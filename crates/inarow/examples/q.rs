use inarow::*;
fn main() {
    let a: Vec<String> = std::env::args().skip(1).collect();
    let secs: f64 = a[0].parse().unwrap();
    for s in &a[1..] {
        let mut parts = s.split('/');
        let g: Game = parts.next().unwrap().parse().unwrap();
        let mb = parts.next() == Some("mb");
        let mut p = Position::new(&g, Side::X);
        for m in parts { p.play(g.cell(m).unwrap()).unwrap() }
        let (v, n, st, t) = solve::quick::quick(&p, Side::X, mb, secs);
        println!("{s:24} {v:?} nodes {n} steps {st} {t:.4}");
    }
}
