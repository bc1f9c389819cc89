use inarow::*;
fn main() {
    let a: Vec<String> = std::env::args().skip(1).collect();
    let mut limits = Limits::default();
    limits.time = Some(std::time::Duration::from_secs_f64(a[0].parse().unwrap()));
    limits.threads = std::env::var("J").map_or(1, |j| j.parse().unwrap());
    limits.memory = std::env::var("M").map_or(1024, |j| j.parse().unwrap());
    for s in &a[1..] {
        let mut parts = s.split('/');
        let g: Game = parts.next().unwrap().parse().unwrap();
        let mut p = Position::new(&g, Side::X);
        for m in parts {
            p.play(g.cell(m).unwrap()).unwrap()
        }
        let t = std::time::Instant::now();
        let mut solver = Solver::new(); let r = solver.solve(&p, &limits);
        println!(
            "{s:24} {} {} {:.4} {:.3} {}",
            r.value,
            r.nodes,
            t.elapsed().as_secs_f64(),
            limits.monitor.settled(),
            limits.monitor.bytes() >> 20
        );
    
 if std::env::var("V").is_ok() { let t = std::time::Instant::now(); let mut proof = Vec::new(); limits.time = None; solver.prove(&p, &limits, &mut proof).unwrap(); let w = t.elapsed().as_secs_f64();
 let v = verify(&proof, &limits).map(|v| (v.value, v.claims)); println!("   proof {} bytes, written {w:.3}, checked {:.3} {v:?}", proof.len(), t.elapsed().as_secs_f64() - w); }
}}
